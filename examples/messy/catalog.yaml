# A small catalog as it might be inherited: written by hand, for an early release.
catalog:
  uuid: 77af778b-51ab-44a3-851c-5ddd97204a9c
  metadata:
    title: House Controls
    last-modified: 2022-06-14T10:00:00Z
    version: 2.10
    oscal-version: 1.0.4
  controls:
    - id: ac-1
      title: Account Reviews
      props:
        - name: priority
          value: P1
      parts:
        - id: ac-1_smt
          name: statement
          prose: Review every account each month.
    - id: ac-2
      title: Second Factor
      props:
        - name: priority
          value: P1
      parts:
        - id: ac-2_smt
          name: statement
          prose: Ask administrators for a second factor.
    - id: ac-3
      title: Idle Sessions
      props:
        - name: priority
          value: P2
      parts:
        - id: ac-3_smt
          name: statement
          prose: End sessions that sit idle.
    - id: au-1
      title: Event Log
      props:
        - name: priority
          value: P1
      parts:
        - id: au-1_smt
          name: statement
          prose: Record each sign-in.
    - id: au-2
      title: Log Retention
      props:
        - name: priority
          value: P3
      parts:
        - id: au-2_smt
          name: statement
          prose: Keep the log for a year.
    - id: cp-1
      title: Backups
      props:
        - name: priority
          value: P2
      parts:
        - id: cp-1_smt
          name: statement
          prose: Copy the database every night.
