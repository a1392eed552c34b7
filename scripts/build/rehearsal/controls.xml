<?xml version="1.0" encoding="UTF-8"?>
<?xml-model href="catalog.xsd"?>
<!-- What large catalogs have and the examples lack: links, entities, and a link to a control that is absent. -->
<catalog xmlns="http://csrc.nist.gov/ns/oscal/1.0" uuid="3c1f7a52-9d04-4b8e-a6c3-5e2b8f0d7a41">
  <metadata>
    <title>Rehearsal &amp; warm-up</title>
    <last-modified>2026-03-01T09:30:00Z</last-modified>
    <version>1</version>
    <oscal-version>1.1.2</oscal-version>
    <role id="author"><title>Author</title></role>
    <party uuid="b7e04d19-62a8-4f35-9c71-0d8a3e5f2b64" type="organization"><name>Example</name></party>
    <responsible-party role-id="author"><party-uuid>b7e04d19-62a8-4f35-9c71-0d8a3e5f2b64</party-uuid></responsible-party>
  </metadata>
  <control id="r-1">
    <title>First</title>
    <link rel="related" href="#r-9"/>
    <link rel="reference" href="#a84c2e70-15d9-4b6f-8e3a-7d0b6c9f2e41"/>
    <link rel="reference" href="https://example.org/guide"/>
    <part id="r-1_smt" name="statement"><p>Read the "guide" and <a href="#r-1">this</a>.</p></part>
  </control>
  <back-matter>
    <resource uuid="a84c2e70-15d9-4b6f-8e3a-7d0b6c9f2e41">
      <document-id>guide</document-id>
      <rlink href="https://example.org/guide.pdf"/>
    </resource>
  </back-matter>
</catalog>
