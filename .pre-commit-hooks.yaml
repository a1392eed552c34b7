- id: oscal-validate
  name: Validate OSCAL
  description: Validates the OSCAL among the changed JSON, YAML and XML files, offline.
  language: node
  entry: oscal-validate validate --skip-foreign
  # Keeps a file's name from being read as an option. End your own `args` with it too.
  args: ['--']
  files: (?i)\.(json|ya?ml|xml)$
  # One run for all the files, so that they supply each other's imports.
  require_serial: true
