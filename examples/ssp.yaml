# A system security plan with two mistakes in it.
system-security-plan:
  uuid: 9d2b7f60-6c3a-4e58-b1f4-7c8d2e0a4b32
  metadata:
    title: Example Ticketing Service
    last-modified: 2026-03-01T09:30:00Z
    version: 1.10
    oscal-version: 1.2.3
  import-profile:
    href: profile.json
  system-characteristics:
    system-ids:
      - id: tickets
    system-name: Ticketing Service
    description: Tracks requests for help.
    system-information:
      information-types:
        - uuid: 1e4c9a83-2d57-4f6b-a0c9-5b3e7d1f8c43
          title: Tickets
          description: Requests and their replies.
    status:
      state: operational
    authorization-boundary:
      description: One web server and its database.
  system-implementation:
    components:
      - uuid: 7a6d3b15-9e08-4a7c-8f25-d4c1b9e60f54
        type: this-system
        title: Ticketing Service
        description: The system as a whole.
        status:
          state: operational
  control-implementation:
    description: Responses to the example baseline.
    implemented-requirements:
      - uuid: 42f8e0c7-b351-4d96-9c6a-e27a5f3d1b65
        control-id: ac-1
        set-parameters:
          - param-id: ac-1_period
            values: [monthly]
        by-components:
          - component-uuid: 7a6d3b15-9e08-4a7c-8f25-d4c1b9e60f54
            uuid: e85b2d49-0f7a-4b13-a6d8-19c4f7e3a276
            description: An example response.
