// No test may reach a real model or pick up the settings of whoever runs it.
for (const name of Object.keys(process.env)) {
  if (/^(ANTHROPIC_|AWS_|OSCAL_VALIDATE_)/.test(name)) delete process.env[name];
}
