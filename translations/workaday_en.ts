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
</TS>
