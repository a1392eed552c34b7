<?xml version="1.0" encoding="UTF-8"?>
<metaschema-meta-constraints xmlns="http://csrc.nist.gov/ns/oscal/metaschema/1.0">
  <context>
    <metapath target="/system-security-plan/system-implementation/component"/>
    <constraints>
      <expect id="component-has-role" target="." test="exists(responsible-role)" level="WARNING">
        <description>Name at least one responsible role for every component.</description>
        <message>Component "{title}" has no responsible role.</message>
      </expect>
    </constraints>
  </context>
</metaschema-meta-constraints>
