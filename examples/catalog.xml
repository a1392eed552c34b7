<?xml version="1.0" encoding="UTF-8"?>
<catalog xmlns="http://csrc.nist.gov/ns/oscal/1.0" uuid="5b0f1c52-8f0e-4d0b-9a51-3f6f0b7e2a10">
  <metadata>
    <title>Example Catalog</title>
    <last-modified>2026-03-01T09:30:00Z</last-modified>
    <version>1.0</version>
    <oscal-version>1.2.3</oscal-version>
  </metadata>
  <group id="ac">
    <title>Access</title>
    <control id="ac-1">
      <title>Account Reviews</title>
      <param id="ac-01_period">
        <label>how often</label>
      </param>
      <part id="ac-1_smt" name="statement">
        <p>Review every account <insert type="param" id-ref="ac-01_period"/>.</p>
      </part>
    </control>
    <control id="ac-2">
      <title>Second Factor</title>
      <part id="ac-2_smt" name="statement">
        <p>Ask administrators for a <em>second</em> factor.</p>
      </part>
    </control>
    <control id="ac-3">
      <title>Idle Sessions</title>
      <part id="ac-3_smt" name="statement">
        <p>End sessions that sit idle.</p>
      </part>
    </control>
  </group>
</catalog>
