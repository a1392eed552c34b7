version: 2
updates:
  - package-ecosystem: npm
    directory: /
    schedule:
      interval: weekly
    # A hijacked release is usually withdrawn within days. Security updates are not held back.
    cooldown:
      default-days: 7
    groups:
      development:
        dependency-type: development
        update-types: [minor, patch]
    ignore:
      # These follow the oldest Node and VS Code that are supported.
      - dependency-name: '@types/node'
        update-types: [version-update:semver-major]
      - dependency-name: '@types/vscode'
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
