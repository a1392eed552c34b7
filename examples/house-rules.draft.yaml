# The rule of house-rules.constraints.xml in YAML, with a slip in it.
metaschema-meta-constraints:
  contexts:
    - metapaths:
        - target: /system-security-plan/system-implementation/components
      constraints:
        rules:
          - object-type: expect
            id: component-has-role
            level: WARNING
            target: .
            test: exists(responsible-role)
            description: Name at least one responsible role for every component.
            message: Component "{title}" has no responsible role.
