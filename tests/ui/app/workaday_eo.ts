<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<!-- Made up, for translations_test.cpp. -->
<TS version="2.1" language="eo" sourcelanguage="en">
<context>
    <name>Core</name>
    <message>
        <source>{}: this is a folder; name a file</source>
        <translation>ĉi tio estas dosierujo: {}</translation>
    </message>
</context>
<context>
    <name>workaday::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Dosiero</translation>
    </message>
</context>
</TS>
