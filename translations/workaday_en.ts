<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>RecoveryOffer</name>
    <message numerus="yes">
        <source>There are also %n older piece(s) of unsaved work.</source>
        <translation>
            <numerusform>There is also one older piece of unsaved work.</numerusform>
            <numerusform>There are also %n older pieces of unsaved work.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SurveyCharts</name>
    <message numerus="yes">
        <source>%Ln trip(s), with a median of %1</source>
        <translation>
            <numerusform>%Ln trip, with a median of %1</numerusform>
            <numerusform>%Ln trips, with a median of %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln trip(s)</source>
        <translation>
            <numerusform>%1 to %2: %Ln trip</numerusform>
            <numerusform>%1 to %2: %Ln trips</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::ExportDesk</name>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>Replace %n file in %1?</numerusform>
            <numerusform>Replace %n files in %1?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::FilmDialog</name>
    <message numerus="yes">
        <source>%Ln frame(s): %L1 s at %2 a second.</source>
        <translation>
            <numerusform>%Ln frame: %L1 s at %2 a second.</numerusform>
            <numerusform>%Ln frames: %L1 s at %2 a second.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln frame(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln frame to %1.</numerusform>
            <numerusform>Wrote %Ln frames to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::PictureExports</name>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of the chart&apos;s data to %1.</source>
        <translation>
            <numerusform>Wrote %Ln row of the chart&apos;s data to %1.</numerusform>
            <numerusform>Wrote %Ln rows of the chart&apos;s data to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::RowsPane</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::RuleGraph</name>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln row</numerusform>
            <numerusform>%Ln rows</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::RuleTablesPanel</name>
    <message numerus="yes">
        <source>Times are means over the last %Ln tick(s).</source>
        <translation>
            <numerusform>Times are means over the last %Ln tick.</numerusform>
            <numerusform>Times are means over the last %Ln ticks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::TableExports</name>
    <message numerus="yes">
        <source>Wrote %Ln event(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln event to %1.</numerusform>
            <numerusform>Wrote %Ln events to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of the overseer at %1 to %2.</source>
        <translation>
            <numerusform>Wrote %Ln row of the overseer at %1 to %2.</numerusform>
            <numerusform>Wrote %Ln rows of the overseer at %1 to %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln message(s) to %1.</source>
        <translation>
            <numerusform>Wrote %Ln message to %1.</numerusform>
            <numerusform>Wrote %Ln messages to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of %1 to %2.</source>
        <translation>
            <numerusform>Wrote %Ln row of %1 to %2.</numerusform>
            <numerusform>Wrote %Ln rows of %1 to %2.</numerusform>
        </translation>
    </message>
</context>
</TS>
