# A profile that alters a control, as most baselines do.
profile:
  uuid: 8a2d6f40-1c7b-4e93-b5d8-2f9e0a4c6b17
  metadata:
    title: "Tailoring \u00e9"
    last-modified: 2026-03-01T09:30:00Z
    version: '1'
    oscal-version: 1.1.2
    remarks: |-
      Two lines
      of text.
  imports:
    - href: controls.xml
      include-all: {}
  modify:
    alters:
      - control-id: r-1
        adds:
          - position: starting
            props:
              - name: label
                value: First
