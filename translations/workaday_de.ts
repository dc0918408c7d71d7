<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Backdrop</name>
    <message>
        <source>vacant</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>run down</source>
        <translation>verwahrlost</translation>
    </message>
</context>
<context>
    <name>BuildStage</name>
    <message>
        <source>Laying out the streets</source>
        <translation>Straßen werden angelegt</translation>
    </message>
    <message>
        <source>Finding homes and jobs</source>
        <translation>Wohnungen und Arbeit werden verteilt</translation>
    </message>
    <message>
        <source>Preparing the routes</source>
        <translation>Routen werden vorbereitet</translation>
    </message>
    <message>
        <source>Waking everyone</source>
        <translation>Alle werden geweckt</translation>
    </message>
    <message>
        <source>Counting heads</source>
        <translation>Personen werden gezählt</translation>
    </message>
</context>
<context>
    <name>CauseChart</name>
    <message>
        <source>Mean happiness lost, by cause</source>
        <translation>Unzufriedenheit je Ursache</translation>
    </message>
</context>
<context>
    <name>ChartPicture</name>
    <message>
        <source>Right of the line is the day before.</source>
        <translation>Rechts der Linie steht der Vortag.</translation>
    </message>
</context>
<context>
    <name>CityScene</name>
    <message>
        <source>Building the city…</source>
        <translation>Stadt wird gebaut…</translation>
    </message>
</context>
<context>
    <name>ComparisonCharts</name>
    <message>
        <source>What people are doing</source>
        <translation>Was die Leute tun</translation>
    </message>
    <message>
        <source>Mean of each need</source>
        <translation>Mittel je Bedürfnis</translation>
    </message>
    <message>
        <source>Departures per ten minutes</source>
        <translation>Aufbrüche je zehn Minuten</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>╌ %1</source>
        <translation>╌ %1</translation>
    </message>
    <message>
        <source>━ %1</source>
        <translation>━ %1</translation>
    </message>
</context>
<context>
    <name>Core</name>
    <message>
        <source>Students, night workers and retirees share a town with gyms, bars and opening hours.</source>
        <translation>Studierende, Nachtarbeiter und Rentner teilen sich eine Stadt mit Fitnessstudios, Bars und Öffnungszeiten.</translation>
    </message>
    <message>
        <source>Utility AI by considerations: each choice is a product of curves, and people tire of a place.</source>
        <translation>Utility AI mit Kriterien: Jede Wahl ist ein Produkt von Kurven, und Orte werden mit der Zeit langweilig.</translation>
    </message>
    <message>
        <source>Hunters search an island&apos;s shops for eggs and report in the chat, by one of six strategies.</source>
        <translation>Suchende durchstöbern die Läden einer Insel mit einer von sechs Strategien nach Eiern und berichten im Chat.</translation>
    </message>
    <message>
        <source>A tower of 100 floors with four banks of lifts, and 1,500 people whose routines fill its queues.</source>
        <translation>Ein Hochhaus mit 100 Etagen, vier Aufzugsgruppen und 1.500 Personen, deren Routinen für Schlangen sorgen.</translation>
    </message>
    <message>
        <source>A generated island of 4,000 people who walk or drive, with through traffic, visitors and car parks.</source>
        <translation>Eine generierte Insel mit 4.000 Personen zu Fuß oder im Auto, mit Durchgangsverkehr, Gästen und Parkplätzen.</translation>
    </message>
    <message>
        <source>A million people with the town&apos;s four needs, at a real walking pace, on 64 × 64 blocks.</source>
        <translation>Eine Million Personen mit den vier Bedürfnissen der Kleinstadt, in echtem Gehtempo, auf 64 × 64 Blöcken.</translation>
    </message>
    <message>
        <source>5,000 visitors choose among 367 stalls, rides, stages and toilets, by one page of rules.</source>
        <translation>5.000 Gäste wählen nach einer Seite Regeln unter 367 Ständen, Fahrgeschäften, Bühnen und Toiletten.</translation>
    </message>
    <message>
        <source>300 people with four needs each, and no timetable, on a grid of 8 × 8 blocks.</source>
        <translation>300 Personen mit je vier Bedürfnissen und ohne Stundenplan, auf einem Raster von 8 × 8 Blöcken.</translation>
    </message>
    <message>
        <source>A small place scored by need deltas: people weigh what each door advertises against its distance.</source>
        <translation>Ein kleiner Ort, bewertet nach Bedürfnis-Deltas: Die Leute wägen ab, was jede Tür verspricht und wie weit sie weg ist.</translation>
    </message>
    <message>
        <source>The town, with its needs fitted to a weekday of the Statistics Bureau of Japan&apos;s 2021 time-use survey.</source>
        <translation>Die Kleinstadt, kalibriert an einem Werktag der Zeitverwendungserhebung 2021 des japanischen Statistikamts.</translation>
    </message>
    <message>
        <source>Without the backlog nobody works, and the time goes to idleness.</source>
        <translation>Ohne Arbeitsrückstand arbeitet niemand, und die Zeit vergeht mit Nichtstun.</translation>
    </message>
    <message>
        <source>Without the body clock people sleep as long, but no longer at night.</source>
        <translation>Ohne innere Uhr schlafen die Leute genauso lange, aber nicht mehr nachts.</translation>
    </message>
    <message>
        <source>The same town and people under needs, a timetable and chance.</source>
        <translation>Dieselbe Kleinstadt und dieselben Leute, gesteuert von Bedürfnissen, Stundenplan und Zufall.</translation>
    </message>
    <message>
        <source>travel</source>
        <translation>unterwegs</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>untätig</translation>
    </message>
    <message>
        <source>Time: {}</source>
        <translation>Zeit: {}</translation>
    </message>
    <message>
        <source>Trips per person a day</source>
        <translation>Wege je Person und Tag</translation>
    </message>
    <message>
        <source>Median trip</source>
        <translation>Wegdauer (Median)</translation>
    </message>
    <message>
        <source>Departure peak</source>
        <translation>Aufbruchsspitze</translation>
    </message>
    <message>
        <source>Events per person a day</source>
        <translation>Ereignisse je Person und Tag</translation>
    </message>
    <message>
        <source>Mean {}</source>
        <translation>Mittel: {}</translation>
    </message>
    <message>
        <source>Trips by car a day</source>
        <translation>Autofahrten je Tag</translation>
    </message>
    <message>
        <source>Trips made by car</source>
        <translation>Wege mit dem Auto</translation>
    </message>
    <message>
        <source>Mean speed, km/h</source>
        <translation>Mittleres Tempo, km/h</translation>
    </message>
    <message>
        <source>Driving time lost</source>
        <translation>Verlorene Fahrzeit</translation>
    </message>
    <message>
        <source>Mean happiness</source>
        <translation>Mittlere Zufriedenheit</translation>
    </message>
    <message>
        <source>Lost to {}</source>
        <translation>Verlust: {}</translation>
    </message>
    <message>
        <source>Mean of all needs</source>
        <translation>Mittel aller Bedürfnisse</translation>
    </message>
    <message>
        <source>{} %</source>
        <translation>{} %</translation>
    </message>
    <message>
        <source>{} min</source>
        <translation>{} min</translation>
    </message>
    <message>
        <source>{} points</source>
        <translation>{} Punkte</translation>
    </message>
    <message>
        <source>{} could be hours and minutes, or a decimal number of hours or days; write it as 7:30</source>
        <translation>{} kann Stunden und Minuten oder eine Dezimalzahl von Stunden oder Tagen meinen; schreiben Sie es wie 7:30</translation>
    </message>
    <message>
        <source>{} is no time of day; write one such as 7:00, 19:30 or 7:30 PM</source>
        <translation>{} ist keine Uhrzeit; schreiben Sie etwa 7:00, 19:30 oder 7:30 PM</translation>
    </message>
    <message>
        <source>{} ends as it begins; write a single time for an instant</source>
        <translation>{} endet zugleich mit dem Beginn; geben Sie für einen Zeitpunkt nur eine Uhrzeit an</translation>
    </message>
    <message>
        <source>{} ends before it begins; use a 24-hour clock, or AM and PM</source>
        <translation>{} endet vor dem Beginn; verwenden Sie das 24-Stunden-Format oder AM und PM</translation>
    </message>
    <message>
        <source>the target has a column for {}, which is no activity of the scenario</source>
        <translation>die Vorgabe hat eine Spalte für {}, doch das ist keine Aktivität des Szenarios</translation>
    </message>
    <message>
        <source>rules.text: the rules stopped: {}</source>
        <translation>rules.text: Die Regeln wurden gestoppt: {}</translation>
    </message>
    <message>
        <source>fit.free: within these bounds the parameters do not fit each other; widen them to take in the scenario&apos;s own values</source>
        <translation>fit.free: In diesen Grenzen passen die Parameter nicht zueinander; erweitern Sie sie, bis sie die Werte des Szenarios einschließen</translation>
    </message>
    <message>
        <source>write KEY, or KEY=LEAST:MOST</source>
        <translation>schreiben Sie KEY oder KEY=MIN:MAX</translation>
    </message>
    <message>
        <source>the range from {} to {} is empty; write the lower end first, and a higher one after it</source>
        <translation>der Bereich von {} bis {} ist leer; schreiben Sie erst die untere Grenze, dann eine höhere</translation>
    </message>
    <message>
        <source>it cannot be free from {} to {}; it takes {}</source>
        <translation>kann nicht von {} bis {} frei sein; zulässig: {}</translation>
    </message>
    <message>
        <source>{}: it is listed twice</source>
        <translation>{}: ist doppelt aufgeführt</translation>
    </message>
    <message>
        <source>fit.free: nobody here decides by their needs; say which parameters are free, or set people.head to needs</source>
        <translation>fit.free: Hier entscheidet niemand nach Bedürfnissen; nennen Sie die freien Parameter oder setzen Sie people.head auf needs</translation>
    </message>
    <message>
        <source>there are no shares; give a column of them for at least one activity</source>
        <translation>es gibt keine Anteile; geben Sie für mindestens eine Aktivität eine Spalte an</translation>
    </message>
    <message>
        <source>the shares add up to {:.0f} % of the people; a person does one thing at a time, and percentages can be marked with %</source>
        <translation>die Anteile ergeben zusammen {:.0f} % der Personen; jede tut nur eines zur selben Zeit, und Prozentwerte lassen sich mit % kennzeichnen</translation>
    </message>
    <message>
        <source>the column {} matches no activity; {}, or remove the column</source>
        <translation>die Spalte {} passt zu keiner Aktivität; {} – oder entfernen Sie die Spalte</translation>
    </message>
    <message>
        <source>column {} has no heading; name its activity</source>
        <translation>Spalte {} hat keine Überschrift; nennen Sie ihre Aktivität</translation>
    </message>
    <message>
        <source>columns {} and {} are both {}; rename or remove one</source>
        <translation>die Spalten {} und {} sind beide {}; benennen Sie eine um oder entfernen Sie sie</translation>
    </message>
    <message>
        <source>{} is no time of day; write one such as 7:00, 7 AM or 07:00-07:15</source>
        <translation>{} ist keine Uhrzeit; schreiben Sie etwa 7:00, 7 AM oder 07:00-07:15</translation>
    </message>
    <message>
        <source>{} is also in line {}; give each time once, on a 24-hour clock or with AM and PM</source>
        <translation>{} steht auch in Zeile {}; nennen Sie jede Uhrzeit nur einmal, im 24-Stunden-Format oder mit AM und PM</translation>
    </message>
    <message>
        <source>{} is no share; write one from 0 to 1, or a percentage</source>
        <translation>{} ist kein Anteil; schreiben Sie einen Wert von 0 bis 1 oder in Prozent</translation>
    </message>
    <message>
        <source>{} is above 1, but most numbers look like shares; correct it, or put % in the headings</source>
        <translation>{} liegt über 1, doch die meisten Zahlen sehen wie Anteile aus; korrigieren Sie den Wert oder setzen Sie % in die Überschriften</translation>
    </message>
    <message>
        <source>these look like shares, and others like percentages; put % in the heading of each column of percentages</source>
        <translation>diese Werte sehen wie Anteile aus, andere wie Prozentwerte; setzen Sie % in die Überschrift jeder Prozentspalte</translation>
    </message>
    <message>
        <source>the row has {} cells and the header {}; with decimal commas, put semicolons between cells</source>
        <translation>die Zeile hat {} Zellen, die Kopfzeile {}; trennen Sie die Zellen bei Dezimalkommas mit Semikolons</translation>
    </message>
    <message>
        <source>{}: this is not text; save it as CSV in UTF-8</source>
        <translation>{}: Das ist kein Text; speichern Sie die Datei als CSV in UTF-8</translation>
    </message>
    <message>
        <source>{}: there is no table of times; write a header of &quot;time&quot; and the activities, and under it rows such as 07:00,0.23,0.18</source>
        <translation>{}: Es gibt keine Tabelle mit Uhrzeiten; schreiben Sie eine Kopfzeile aus „time“ und den Aktivitäten und darunter Zeilen wie 07:00,0.23,0.18</translation>
    </message>
    <message>
        <source>{}: {} days of warm-up leave none of the {} to measure; use at most {}, or more days</source>
        <translation>{}: Nach {} Vorlauftagen bleibt von den {} keiner zum Messen; verwenden Sie höchstens {} oder mehr Tage insgesamt</translation>
    </message>
    <message>
        <source>Nothing on the map is a {}. Give it tags.</source>
        <translation>Nichts auf der Karte ist vom Typ {}. Geben Sie ihm Tags.</translation>
    </message>
    <message>
        <source>No {} is built. Give it a weight in some zone.</source>
        <translation>Vom Typ {} wird nichts gebaut. Geben Sie ihm in einer Zone ein Gewicht.</translation>
    </message>
    <message>
        <source>Nobody will go to a {}, because it offers nothing.</source>
        <translation>Niemand wird Orte vom Typ {} aufsuchen, da sie nichts anbieten.</translation>
    </message>
    <message>
        <source>The input of {} is always 0. Choose a trait for it.</source>
        <translation>Die Eingabe von {} ist immer 0. Wählen Sie dafür ein Merkmal.</translation>
    </message>
    <message>
        <source>No kind of place offers {}, so nobody will do it.</source>
        <translation>Kein Ortstyp bietet {} an, also wird es niemand tun.</translation>
    </message>
    <message>
        <source>No place that is built offers {}, so nobody can follow the timetable&apos;s line {}.</source>
        <translation>Kein gebauter Ort bietet {} an, also kann niemand der Stundenplanzeile {} folgen.</translation>
    </message>
    <message>
        <source>{} is in no schedule, so nobody will follow it.</source>
        <translation>{} steht in keinem Zeitplan, also wird niemand dem folgen.</translation>
    </message>
    <message>
        <source>{} names neither a script nor an activity, so it does nothing.</source>
        <translation>{} nennt weder Skript noch Aktivität und bewirkt daher nichts.</translation>
    </message>
    <message>
        <source>{} is not built, because no floor of it holds anything. Add floors to it.</source>
        <translation>{} wird nicht gebaut, da keine Etage etwas enthält. Fügen Sie Etagen hinzu.</translation>
    </message>
    <message>
        <source>There are no rules, so nobody will do anything.</source>
        <translation>Es gibt keine Regeln, also wird niemand etwas tun.</translation>
    </message>
    <message>
        <source>There are no rules, so nobody will be let in.</source>
        <translation>Es gibt keine Regeln, also wird niemand eingelassen.</translation>
    </message>
    <message>
        <source>There are no rules, so {} will do nothing.</source>
        <translation>Es gibt keine Regeln, also wird {} nichts tun.</translation>
    </message>
    <message>
        <source>{} is a new entry; did you mean {}?</source>
        <translation>{} ist ein neuer Eintrag; meinten Sie {}?</translation>
    </message>
    <message>
        <source>{}, step {} of {}: {}</source>
        <translation>{}, Schritt {} von {}: {}</translation>
    </message>
    <message>
        <source>matches of the conditions on line {}: {}</source>
        <translation>Treffer der Bedingungen in Zeile {}: {}</translation>
    </message>
    <message>
        <source>matches of {{{}}}: {}</source>
        <translation>Treffer von {{{}}}: {}</translation>
    </message>
    <message>
        <source>It is one of the table&apos;s facts.</source>
        <translation>Das ist einer der Fakten der Tabelle.</translation>
    </message>
    <message>
        <source>A rule put it there on day {}, and the record no longer shows which.</source>
        <translation>Eine Regel hat es an Tag {} eingetragen; welche, zeigt die Aufzeichnung nicht mehr.</translation>
    </message>
    <message>
        <source>The rule on line {} put it there on day {}.</source>
        <translation>Die Regel in Zeile {} hat es an Tag {} eingetragen.</translation>
    </message>
    <message>
        <source>{} It runs out on day {}.</source>
        <translation>{} Es läuft an Tag {} ab.</translation>
    </message>
    <message>
        <source>The city gives it.</source>
        <translation>Die Stadt liefert es.</translation>
    </message>
    <message>
        <source>It held a tick ago, and no longer does.</source>
        <translation>Es galt vor einem Takt und gilt nun nicht mehr.</translation>
    </message>
    <message>
        <source>It holds now, and did not a tick ago.</source>
        <translation>Es gilt jetzt, vor einem Takt aber noch nicht.</translation>
    </message>
    <message>
        <source>Its turn in the queue has come.</source>
        <translation>Es ist in der Warteschlange an der Reihe.</translation>
    </message>
    <message>
        <source>It answers the question.</source>
        <translation>Es beantwortet die Frage.</translation>
    </message>
    <message>
        <source>A rule of the question gives it.</source>
        <translation>Eine Regel der Frage liefert es.</translation>
    </message>
    <message>
        <source>The rule on line {} gives it.</source>
        <translation>Die Regel in Zeile {} liefert es.</translation>
    </message>
    <message>
        <source>No rule can be shown to give it.</source>
        <translation>Es lässt sich keine Regel nachweisen, die es liefert.</translation>
    </message>
    <message>
        <source>This version does not repeat that run exactly, so this may differ from what its rules saw.</source>
        <translation>Diese Version wiederholt den Lauf nicht exakt; dies kann also von dem abweichen, was seine Regeln sahen.</translation>
    </message>
    <message>
        <source>Whose {} is above 0.6?</source>
        <translation>Bei wem liegt {} über 0,6?</translation>
    </message>
    <message>
        <source>Who has {} above 0.5, and over {} minutes&apos; walk to a place to {}?</source>
        <translation>Wer hat {} über 0,5 und mehr als {} Gehminuten bis zu einem Ort für „{}“?</translation>
    </message>
    <message>
        <source>Who feels each need the most?</source>
        <translation>Wer spürt welches Bedürfnis am stärksten?</translation>
    </message>
    <message>
        <source>Who is on their way, with over a minute&apos;s walk to go?</source>
        <translation>Wer ist unterwegs und hat noch über eine Minute zu gehen?</translation>
    </message>
    <message>
        <source>Which places hold ten people or more?</source>
        <translation>An welchen Orten sind mindestens zehn Personen?</translation>
    </message>
    <message>
        <source>Which places are closed?</source>
        <translation>Welche Orte sind geschlossen?</translation>
    </message>
    <message>
        <source>Whom have the rules sent somewhere that they have not reached?</source>
        <translation>Wer wurde von den Regeln losgeschickt und ist noch nicht angekommen?</translation>
    </message>
    <message>
        <source>experiment.repeats: their seeds would pass {}; begin from a lower seed</source>
        <translation>experiment.repeats: Die Seeds würden {} überschreiten; beginnen Sie mit einem kleineren Seed</translation>
    </message>
    <message>
        <source>experiment.vary: at most {} parameters can be varied</source>
        <translation>experiment.vary: Höchstens {} Parameter lassen sich variieren</translation>
    </message>
    <message>
        <source>experiment.vary: there is nothing to sample; vary a parameter, as in people.count=100:500</source>
        <translation>experiment.vary: Für eine Stichprobe gibt es nichts; variieren Sie einen Parameter, etwa people.count=100:500</translation>
    </message>
    <message>
        <source>{}: it is varied twice; give all its values in one list</source>
        <translation>{}: wird doppelt variiert; nennen Sie alle Werte in einer Liste</translation>
    </message>
    <message>
        <source>{}: a grid needs to know how many values; write FROM:TO:COUNT</source>
        <translation>{}: Ein Raster braucht die Anzahl der Werte; schreiben Sie VON:BIS:ANZAHL</translation>
    </message>
    <message>
        <source>this would be {} runs, and the most is {}; use fewer values, samples or repeats</source>
        <translation>das wären {} Läufe, möglich sind höchstens {}; verwenden Sie weniger Werte, Stichproben oder Wiederholungen</translation>
    </message>
    <message>
        <source>{}: it changes only the picture, so no figure</source>
        <translation>{}: ändert nur das Bild und damit keine Kennzahl</translation>
    </message>
    <message>
        <source>{}: it has no effect while {} is {}</source>
        <translation>{}: hat keine Wirkung, solange {} auf {} steht</translation>
    </message>
    <message>
        <source>the order of its entries</source>
        <translation>Reihenfolge der Einträge</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is no share; write K/N with K from 1 to N, and N at most {}, such as 1/4</source>
        <translation>„{}“ ist kein Teil; schreiben Sie K/N mit K von 1 bis N und N höchstens {}, etwa 1/4</translation>
    </message>
    <message>
        <source>{}: format {} is from a newer Workaday; this one reads format {}</source>
        <translation>{}: Format {} stammt von einem neueren Workaday; dieses liest Format {}</translation>
    </message>
    <message>
        <source>{}: this is not a sweep&apos;s record, or its first line is damaged</source>
        <translation>{}: Das ist keine Aufzeichnung einer Versuchsreihe, oder ihre erste Zeile ist beschädigt</translation>
    </message>
    <message>
        <source>{}: cannot be read</source>
        <translation>{}: kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>share {} is missing</source>
        <translation>Teil {} fehlt</translation>
    </message>
    <message>
        <source>shares {} are missing</source>
        <translation>die Teile {} fehlen</translation>
    </message>
    <message>
        <source>{}: share {} is from another experiment than {}: {}</source>
        <translation>{}: Teil {} stammt aus einem anderen Experiment als {}: {}</translation>
    </message>
    <message>
        <source>{}: share {} is not one of {}, as {} is</source>
        <translation>{}: Teil {} ist nicht einer von {}, anders als {}</translation>
    </message>
    <message>
        <source>{}: share {} is doubled, since {} has it too</source>
        <translation>{}: Teil {} ist doppelt, da auch {} ihn enthält</translation>
    </message>
    <message>
        <source>{}: share {} is unfinished, with {} of its {} runs; run it again to go on</source>
        <translation>{}: Teil {} ist mit {} von {} Läufen unfertig; starten Sie ihn erneut, um fortzufahren</translation>
    </message>
    <message>
        <source>nothing was merged:
  {}</source>
        <translation>nichts wurde zusammengeführt:
  {}</translation>
    </message>
    <message>
        <source>{} shares are too many for {} runs; use from 1 to {}</source>
        <translation>{} Teile sind zu viele für {} Läufe; verwenden Sie 1 bis {}</translation>
    </message>
    <message>
        <source>{}: this folder holds another experiment ({}), which would be lost; name another folder</source>
        <translation>{}: Dieser Ordner enthält ein anderes Experiment ({}), das verloren ginge; nennen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>{}: a sweep is running in this folder; wait for it, or name another folder</source>
        <translation>{}: In diesem Ordner läuft eine Versuchsreihe; warten Sie darauf oder nennen Sie einen anderen Ordner</translation>
    </message>
    <message>
        <source>{}: this folder holds share {} of the experiment, not {}; give each share a folder of its own</source>
        <translation>{}: Dieser Ordner enthält Teil {} des Experiments, nicht {}; geben Sie jedem Teil einen eigenen Ordner</translation>
    </message>
    <message>
        <source>it has a {}</source>
        <translation>er enthält {}</translation>
    </message>
    <message>
        <source>{}: this is not a sweep&apos;s folder, since it has no {}</source>
        <translation>{}: Das ist kein Ordner einer Versuchsreihe, da {} fehlt</translation>
    </message>
    <message>
        <source>{}: there is no such folder</source>
        <translation>{}: Diesen Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>it differs in {}</source>
        <translation>Unterschied: {}</translation>
    </message>
    <message>
        <source>the range is empty, since its count is {}; use 2 or more</source>
        <translation>der Bereich ist leer, da seine Anzahl {} ist; verwenden Sie mindestens 2</translation>
    </message>
    <message>
        <source>the last number of FROM:TO:COUNT is how many values, not a step; use a whole number up to {}</source>
        <translation>die letzte Zahl in VON:BIS:ANZAHL ist die Anzahl der Werte, keine Schrittweite; verwenden Sie eine ganze Zahl bis {}</translation>
    </message>
    <message>
        <source>one value cannot reach from {} to {}; use a count of 2 or more</source>
        <translation>ein einzelner Wert reicht nicht von {} bis {}; verwenden Sie eine Anzahl von mindestens 2</translation>
    </message>
    <message>
        <source>there are only {} whole numbers from {} to {}; use a smaller count</source>
        <translation>es gibt nur {} ganze Zahlen von {} bis {}; verwenden Sie eine kleinere Anzahl</translation>
    </message>
    <message>
        <source>a value is missing; write KEY=A,B,C or KEY=FROM:TO:COUNT</source>
        <translation>ein Wert fehlt; schreiben Sie KEY=A,B,C oder KEY=VON:BIS:ANZAHL</translation>
    </message>
    <message>
        <source>cannot be {}; use {}</source>
        <translation>darf nicht {} sein; zulässig: {}</translation>
    </message>
    <message>
        <source>{} is listed twice; repeats run each value more than once</source>
        <translation>{} ist doppelt aufgeführt; mit Wiederholungen läuft jeder Wert mehrmals</translation>
    </message>
    <message>
        <source>each repeat has a seed of its own, from the scenario&apos;s on; set the repeats instead</source>
        <translation>jede Wiederholung hat einen eigenen Seed, ab dem des Szenarios; stellen Sie stattdessen die Wiederholungen ein</translation>
    </message>
    <message>
        <source>this is no part of a run; vary a parameter of the city or its people</source>
        <translation>das gehört nicht zu einem Lauf; variieren Sie einen Parameter der Stadt oder ihrer Leute</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is no key; write one such as people.count</source>
        <translation>„{}“ ist kein Schlüssel; schreiben Sie etwa people.count</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>Gehzeit</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>commitment</source>
        <translation>Beharrlichkeit</translation>
    </message>
    <message>
        <source>boredom</source>
        <translation>Langeweile</translation>
    </message>
    <message>
        <source>habit</source>
        <translation>Gewohnheit</translation>
    </message>
    <message>
        <source>The needs take {:.1f} hours a day before any walking, so some will never be met. The most, {:.1f}, go to {}.</source>
        <translation>Die Bedürfnisse kosten schon ohne Wege {:.1f} Stunden am Tag, also werden manche nie gestillt. Die meisten, {:.1f}, entfallen auf {}.</translation>
    </message>
    <message>
        <source>{} Activities that worsen it add {:.3g} a day.</source>
        <translation>{} Aktivitäten, die es verstärken, fügen täglich {:.3g} hinzu.</translation>
    </message>
    <message>
        <source>Among those whose home is of the kind {}: {}</source>
        <translation>Bei Personen mit einer Wohnung vom Typ {}: {}</translation>
    </message>
    <message>
        <source>Among those whose workplace is of the kind {}: {}</source>
        <translation>Bei Personen mit einer Arbeitsstätte vom Typ {}: {}</translation>
    </message>
    <message>
        <source>Among {}: {}</source>
        <translation>In der Gruppe {}: {}</translation>
    </message>
    <message>
        <source>Nobody will relieve {}, because the weight of {} is 0.</source>
        <translation>Niemand wird {} lindern, da das Gewicht von {} 0 ist.</translation>
    </message>
    <message>
        <source>No open place relieves {}. Choose an activity for it.</source>
        <translation>Kein geöffneter Ort lindert {}. Wählen Sie dafür eine Aktivität.</translation>
    </message>
    <message>
        <source>No open place relieves {}. Add a kind of place that offers {}, or let one that is built offer it too.</source>
        <translation>Kein geöffneter Ort lindert {}. Fügen Sie einen Ortstyp hinzu, der {} anbietet, oder lassen Sie es einen gebauten mit anbieten.</translation>
    </message>
    <message>
        <source>The relief of {}, {:.3g} an hour, is no faster than its growth, {:.3g}, so it will hardly ever be satisfied.</source>
        <translation>Die Linderung von {} ist mit {:.3g} pro Stunde nicht schneller als der Anstieg von {:.3g}, also wird es kaum je gestillt.</translation>
    </message>
    <message>
        <source>No need rises above 1, so {} will never pass its threshold.</source>
        <translation>Kein Bedürfnis steigt über 1, also wird {} seine Schwelle nie überschreiten.</translation>
    </message>
    <message>
        <source>To relieve {} takes {:.1f} hours a day, but its places are open for only {:.1f}.</source>
        <translation>{} zu lindern dauert {:.1f} Stunden am Tag, doch die Orte dafür sind nur {:.1f} geöffnet.</translation>
    </message>
    <message>
        <source>{} has been demolished.</source>
        <translation>{} wurde abgerissen.</translation>
    </message>
    <message>
        <source>{} is cut off.</source>
        <translation>{} ist abgeschnitten.</translation>
    </message>
    <message>
        <source>{} They cannot stay there, and go home.</source>
        <translation>{} Die Person kann dort nicht bleiben und geht nach Hause.</translation>
    </message>
    <message>
        <source>Running this person again did not give what the record holds, so this may not be why. The run was probably made by another version.</source>
        <translation>Die Neuberechnung dieser Person ergab nicht, was aufgezeichnet ist; der Grund kann also ein anderer sein. Der Lauf stammt wohl aus einer anderen Version.</translation>
    </message>
    <message>
        <source>On foot: no road leads there from their car.</source>
        <translation>Zu Fuß: Vom Auto führt keine Straße dorthin.</translation>
    </message>
    <message>
        <source>On foot: no place near it had a parking space.</source>
        <translation>Zu Fuß: In der Nähe war nirgends ein Stellplatz frei.</translation>
    </message>
    <message>
        <source>On foot: that takes {:.1f} min, and the car would bring them no nearer.</source>
        <translation>Zu Fuß: Das dauert {:.1f} min, und mit dem Auto käme die Person nicht näher heran.</translation>
    </message>
    <message>
        <source>On foot: that takes {:.1f} min, against {:.1f} by car and {:g} for the bother of driving.</source>
        <translation>Zu Fuß: Das dauert {:.1f} min, gegenüber {:.1f} mit dem Auto und {:g} für den Fahraufwand.</translation>
    </message>
    <message>
        <source>By car, to park at {}: that takes {:.1f} min, against {:.1f} on foot.</source>
        <translation>Mit dem Auto, Parken bei {}: Das dauert {:.1f} min, gegenüber {:.1f} zu Fuß.</translation>
    </message>
    <message>
        <source>By car, to bring it home from {}.</source>
        <translation>Mit dem Auto, um es von {} nach Hause zu bringen.</translation>
    </message>
    <message>
        <source>{} {:.2f} is satisfied</source>
        <translation>{} {:.2f} ist gestillt</translation>
    </message>
    <message>
        <source>{0} {1:.{3}f} is below {2:.{3}f}</source>
        <translation>{0} {1:.{3}f} liegt unter {2:.{3}f}</translation>
    </message>
    <message>
        <source>its weight is 0</source>
        <translation>das Gewicht ist 0</translation>
    </message>
    <message>
        <source>{} is switched off</source>
        <translation>{} ist ausgeschaltet</translation>
    </message>
    <message>
        <source>it serves no need</source>
        <translation>dient keinem Bedürfnis</translation>
    </message>
    <message>
        <source>it is always on offer</source>
        <translation>es steht immer zur Wahl</translation>
    </message>
    <message>
        <source>{} was still {:.2f}</source>
        <translation>{} lag noch bei {:.2f}</translation>
    </message>
    <message>
        <source>{} was {:.2f}</source>
        <translation>{} lag bei {:.2f}</translation>
    </message>
    <message>
        <source>{} had nothing to do: no option scored above 0.</source>
        <translation>{} hatte nichts zu tun: Keine Option wurde über 0 bewertet.</translation>
    </message>
    <message>
        <source>{} had nothing to do: nothing was on offer.</source>
        <translation>{} hatte nichts zu tun: Nichts stand zur Wahl.</translation>
    </message>
    <message>
        <source>{} chose to {}: {}, and nothing else was on offer.</source>
        <translation>{} wählte „{}“: {}, und sonst stand nichts zur Wahl.</translation>
    </message>
    <message>
        <source>{} chose to {}: {}, and it won a draw among the best {} with a chance of {:.0f} %.</source>
        <translation>{} wählte „{}“: {}, und es gewann das Los unter den besten {} mit einer Chance von {:.0f} %.</translation>
    </message>
    <message>
        <source>{} chose to {}: {}, and it beat “{}” by {}.</source>
        <translation>{} wählte „{}“: {}, und es schlug „{}“ um {}.</translation>
    </message>
    <message>
        <source>what is left when nothing else will do</source>
        <translation>was bleibt, wenn nichts anderes passt</translation>
    </message>
    <message>
        <source>a chance of {:.0f} %</source>
        <translation>eine Chance von {:.0f} %</translation>
    </message>
    <message>
        <source>the dice never say it</source>
        <translation>wird nie gewürfelt</translation>
    </message>
    <message>
        <source>{} had nothing to do: the dice said to {}, but it would not be open.</source>
        <translation>{} hatte nichts zu tun: Gewürfelt wurde „{}“, doch dort wäre geschlossen.</translation>
    </message>
    <message>
        <source>{} chose to {}: the dice said so, as they do {:.0f} % of the time.</source>
        <translation>{} wählte „{}“: So fielen die Würfel, wie in {:.0f} % der Fälle.</translation>
    </message>
    <message>
        <source>No need or walk enters the choice. Another seed would change it.</source>
        <translation>Weder Bedürfnisse noch Wege zählen bei der Wahl. Ein anderer Seed würde sie ändern.</translation>
    </message>
    <message>
        <source>walk on</source>
        <translation>weitergehen</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>nichts tun</translation>
    </message>
    <message>
        <source>{} at home</source>
        <translation>{} zu Hause</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{} bei {}</translation>
    </message>
    <message>
        <source>{:.0f} s</source>
        <translation>{:.0f} s</translation>
    </message>
    <message>
        <source>{:.1f} min</source>
        <translation>{:.1f} min</translation>
    </message>
    <message>
        <source>it has been demolished</source>
        <translation>der Ort wurde abgerissen</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>der Ort ist abgeschnitten</translation>
    </message>
    <message>
        <source>it has closed down</source>
        <translation>der Ort hat dauerhaft geschlossen</translation>
    </message>
    <message>
        <source>they have just failed to get a seat there</source>
        <translation>dort gab es gerade erst keinen Platz</translation>
    </message>
    <message>
        <source>they have tried enough places for now</source>
        <translation>vorerst wurden genug Orte versucht</translation>
    </message>
    <message>
        <source>closes at {}, before they would arrive</source>
        <translation>schließt um {}, vor der Ankunft</translation>
    </message>
    <message>
        <source>closed until {}</source>
        <translation>geschlossen bis {}</translation>
    </message>
    <message>
        <source>no place that they may use offers it</source>
        <translation>kein nutzbarer Ort bietet es an</translation>
    </message>
    <message>
        <source>Roll for “{0}” at {1}: {2:.{4}f}, which is below {3}, so yes.</source>
        <translation>Wurf für „{0}“ um {1}: {2:.{4}f} liegt unter {3}, also ja.</translation>
    </message>
    <message>
        <source>Roll for “{0}” at {1}: {2:.{4}f}, which is not below {3}, so no.</source>
        <translation>Wurf für „{0}“ um {1}: {2:.{4}f} liegt nicht unter {3}, also nein.</translation>
    </message>
    <message>
        <source>It lapsed while they were busy with another.</source>
        <translation>Der Termin verfiel, während ein anderer lief.</translation>
    </message>
    <message>
        <source>It waits for the one under way.</source>
        <translation>Der Termin wartet auf den laufenden.</translation>
    </message>
    <message>
        <source>“{}” since {}</source>
        <translation>„{}“ seit {}</translation>
    </message>
    <message>
        <source>a gap between spans</source>
        <translation>eine Lücke zwischen Zeitblöcken</translation>
    </message>
    <message>
        <source>Entry of {}: “{}”, which interrupts {}.</source>
        <translation>Eintrag von {}: „{}“; unterbricht {}.</translation>
    </message>
    <message>
        <source>Entry of {}: {}.</source>
        <translation>Eintrag von {}: {}.</translation>
    </message>
    <message>
        <source>{} on day {}</source>
        <translation>{} an Tag {}</translation>
    </message>
    <message>
        <source>The next one-off is “{}” at {}, with a chance of {:.0f} %.</source>
        <translation>Der nächste Termin ist „{}“ um {}, mit einer Chance von {:.0f} %.</translation>
    </message>
    <message>
        <source>the script has been changed since</source>
        <translation>das Skript wurde seither geändert</translation>
    </message>
    <message>
        <source>no place was open to them to {}</source>
        <translation>für „{}“ stand kein Ort offen</translation>
    </message>
    <message>
        <source>the city has no {}</source>
        <translation>die Stadt hat keinen Ort vom Typ {}</translation>
    </message>
    <message>
        <source>they have no job</source>
        <translation>die Person hat keine Arbeit</translation>
    </message>
    <message>
        <source>no step has remembered a target</source>
        <translation>kein Schritt hat ein Ziel vorgemerkt</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}: {}</translation>
    </message>
    <message>
        <source>{} offers nothing to do</source>
        <translation>bei {} gibt es nichts zu tun</translation>
    </message>
    <message>
        <source>they could not get into {}</source>
        <translation>kein Einlass bei {}</translation>
    </message>
    <message>
        <source>Gave up “{}”: {}.</source>
        <translation>„{}“ aufgegeben: {}.</translation>
    </message>
    <message>
        <source>they will try again</source>
        <translation>wird erneut versucht</translation>
    </message>
    <message>
        <source>done with it</source>
        <translation>erledigt</translation>
    </message>
    <message>
        <source>{} gave up “{}”: {}.</source>
        <translation>{} gab „{}“ auf: {}.</translation>
    </message>
    <message>
        <source>{} had nothing to do: the script of “{}” has come to its end.</source>
        <translation>{} hatte nichts zu tun: Das Skript von „{}“ ist zu Ende.</translation>
    </message>
    <message>
        <source>Script {}.</source>
        <translation>Skript {}.</translation>
    </message>
    <message>
        <source>until a request comes</source>
        <translation>bis ein Auftrag kommt</translation>
    </message>
    <message>
        <source>{} waited for a repair request, as “{}” says.</source>
        <translation>{} wartete auf einen Reparaturauftrag, wie „{}“ es vorsieht.</translation>
    </message>
    <message>
        <source>{} chose to {}: their schedule says “{}”.</source>
        <translation>{} wählte „{}“: Der Zeitplan sieht „{}“ vor.</translation>
    </message>
    <message>
        <source>already under way</source>
        <translation>bereits im Gang</translation>
    </message>
    <message>
        <source>the step says so</source>
        <translation>der Schritt sieht es vor</translation>
    </message>
    <message>
        <source>It leaves the time to their needs.</source>
        <translation>Diese Zeit bleibt den Bedürfnissen überlassen.</translation>
    </message>
    <message>
        <source>{}. {}</source>
        <translation>{}. {}</translation>
    </message>
    <message>
        <source>{}. {} It rests on {}.</source>
        <translation>{}. {} Es beruht auf {}.</translation>
    </message>
    <message>
        <source>{:.4g}, the best by the rule on line {}</source>
        <translation>{:.4g}, am besten nach der Regel in Zeile {}</translation>
    </message>
    <message>
        <source>{:.3g} short of the best</source>
        <translation>{:.3g} hinter dem Besten</translation>
    </message>
    <message>
        <source>{} is closed, full or gone</source>
        <translation>{} ist geschlossen, voll oder verschwunden</translation>
    </message>
    <message>
        <source>no rule gives them a destination</source>
        <translation>keine Regel gibt ein Ziel vor</translation>
    </message>
    <message>
        <source>{} waited: the rules send them to {}, which is closed, full or gone.</source>
        <translation>{} wartete: Die Regeln nennen als Ziel {}, doch der Ort ist geschlossen, voll oder verschwunden.</translation>
    </message>
    <message>
        <source>{} had nothing to do: no rule gives them a destination.</source>
        <translation>{} hatte nichts zu tun: Keine Regel gibt ein Ziel vor.</translation>
    </message>
    <message>
        <source>{} chose to {}: the rule on line {} scored it best of {}.</source>
        <translation>{} wählte „{}“: Die Regel in Zeile {} bewertete es als das Beste von {}.</translation>
    </message>
    <message>
        <source>the rules say so</source>
        <translation>die Regeln wollen es so</translation>
    </message>
    <message>
        <source>{} chose to {}: the rules said so.</source>
        <translation>{} wählte „{}“: Die Regeln wollten es so.</translation>
    </message>
    <message>
        <source>{} chose to {}: the rule on line {} said so.</source>
        <translation>{} wählte „{}“: Die Regel in Zeile {} wollte es so.</translation>
    </message>
    <message>
        <source>They go back to their own head as soon as no rule gives them a destination.</source>
        <translation>Sobald keine Regel mehr ein Ziel vorgibt, gilt wieder die eigene Denkweise.</translation>
    </message>
    <message>
        <source>not on the timetable until {}</source>
        <translation>erst um {} auf dem Stundenplan</translation>
    </message>
    <message>
        <source>not on the timetable</source>
        <translation>nicht auf dem Stundenplan</translation>
    </message>
    <message>
        <source>the timetable is empty</source>
        <translation>der Stundenplan ist leer</translation>
    </message>
    <message>
        <source>no span of {} covers this time</source>
        <translation>kein Zeitblock von {} deckt diese Zeit ab</translation>
    </message>
    <message>
        <source>between spans</source>
        <translation>zwischen Zeitblöcken</translation>
    </message>
    <message>
        <source>{}&apos;s “{}” names no activity until {}</source>
        <translation>in {} nennt „{}“ bis {} keine Aktivität</translation>
    </message>
    <message>
        <source>free time</source>
        <translation>Freizeit</translation>
    </message>
    <message>
        <source>{} says “{}”, and they have been served</source>
        <translation>{} sieht „{}“ vor, und die Person wurde schon bedient</translation>
    </message>
    <message>
        <source>{} says “{}”, but no place was open for it</source>
        <translation>{} sieht „{}“ vor, doch kein Ort dafür war geöffnet</translation>
    </message>
    <message>
        <source>waiting for a place to open</source>
        <translation>wartet, bis ein Ort öffnet</translation>
    </message>
    <message>
        <source>the nearest open place</source>
        <translation>der nächste geöffnete Ort</translation>
    </message>
    <message>
        <source>the best of the open places, by way, wait and fancy</source>
        <translation>der beste geöffnete Ort nach Weg, Wartezeit und Laune</translation>
    </message>
    <message>
        <source>a wait of about {}</source>
        <translation>etwa {} Wartezeit</translation>
    </message>
    <message>
        <source>{} further</source>
        <translation>{} weiter</translation>
    </message>
    <message>
        <source>nearer, but not to their fancy</source>
        <translation>näher, aber nicht nach Laune</translation>
    </message>
    <message>
        <source>They would {2} if that walk were {0} shorter ({1}).</source>
        <translation>Die Wahl wäre „{2}“, wenn der Weg dorthin {0} kürzer wäre ({1}).</translation>
    </message>
    <message>
        <source>the timetable</source>
        <translation>der Stundenplan</translation>
    </message>
    <message>
        <source>their schedule</source>
        <translation>der Zeitplan</translation>
    </message>
    <message>
        <source>{} had nothing to do: {}.</source>
        <translation>{} hatte nichts zu tun: {}.</translation>
    </message>
    <message>
        <source>{} chose to {}: {} says “{}” until {}.</source>
        <translation>{} wählte „{}“: {} sieht „{}“ bis {} vor.</translation>
    </message>
    <message>
        <source>No need enters the choice. The next line comes at {}.</source>
        <translation>Bedürfnisse zählen bei der Wahl nicht. Die nächste Zeile folgt um {}.</translation>
    </message>
    <message>
        <source>With {:.2f} more {} (at {:.2f}), they would {}.</source>
        <translation>Mit {:.2f} mehr {} (also {:.2f}) wäre die Wahl „{}“.</translation>
    </message>
    <message>
        <source>With {:.2f} less {} (at {:.2f}), they would {}.</source>
        <translation>Mit {:.2f} weniger {} (also {:.2f}) wäre die Wahl „{}“.</translation>
    </message>
    <message>
        <source>No level of any one need, and no shorter walk, would have changed it.</source>
        <translation>Kein Stand eines einzelnen Bedürfnisses und kein kürzerer Weg hätte daran etwas geändert.</translation>
    </message>
    <message>
        <source>there is no header; begin the table with the line {}</source>
        <translation>die Kopfzeile fehlt; beginnen Sie die Tabelle mit der Zeile {}</translation>
    </message>
    <message>
        <source>the header has no column {}; it needs {}</source>
        <translation>die Kopfzeile hat keine Spalte {}; benötigt: {}</translation>
    </message>
    <message>
        <source>a quote is not closed at the end of its cell; write a quote within one twice</source>
        <translation>ein Anführungszeichen wird am Zellenende nicht geschlossen; verdoppeln Sie Anführungszeichen innerhalb einer Zelle</translation>
    </message>
    <message>
        <source>the row has {} cells and the header {}; write numbers with no thousands separators, and put quotes round a cell that holds the separator</source>
        <translation>die Zeile hat {} Zellen, die Kopfzeile {}; schreiben Sie Zahlen ohne Tausendertrennzeichen und setzen Sie Zellen, die das Trennzeichen enthalten, in Anführungszeichen</translation>
    </message>
    <message>
        <source>{}: {} is not a number; write one such as 1200 or 0.5, with no unit and no thousands separators</source>
        <translation>{}: {} ist keine Zahl; schreiben Sie etwa 1200 oder 0.5, ohne Einheit und Tausendertrennzeichen</translation>
    </message>
    <message>
        <source>{0}: {1} may have a thousands separator; write {2}{3}, or {1}0 for the decimal</source>
        <translation>{0}: {1} enthält womöglich ein Tausendertrennzeichen; schreiben Sie {2}{3}, oder {1}0 für die Dezimalzahl</translation>
    </message>
    <message>
        <source>{}: {},{} may have a thousands separator; remove it, or give the row {} cells as the header has</source>
        <translation>{}: {},{} enthält womöglich ein Tausendertrennzeichen; entfernen Sie es oder geben Sie der Zeile {} Zellen wie der Kopfzeile</translation>
    </message>
    <message>
        <source>{}: cannot be written: {}</source>
        <translation>{}: kann nicht geschrieben werden: {}</translation>
    </message>
    <message>
        <source>{}: this is a folder; name a file</source>
        <translation>{}: Das ist ein Ordner; nennen Sie eine Datei</translation>
    </message>
    <message>
        <source>{}: this is not an ordinary file; name another</source>
        <translation>{}: Das ist keine gewöhnliche Datei; nennen Sie eine andere</translation>
    </message>
    <message>
        <source>the folder&apos;s name is empty; write . for the current folder</source>
        <translation>der Ordnername ist leer; schreiben Sie . für den aktuellen Ordner</translation>
    </message>
    <message>
        <source>{}: this is a file; name a folder</source>
        <translation>{}: Das ist eine Datei; nennen Sie einen Ordner</translation>
    </message>
    <message>
        <source>part of its path is a file</source>
        <translation>ein Teil des Pfads ist eine Datei</translation>
    </message>
    <message>
        <source>{}: the folder cannot be made: {}</source>
        <translation>{}: Der Ordner kann nicht angelegt werden: {}</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}, {}</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} oder {}</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>es gibt keine</translation>
    </message>
    <message>
        <source>use {}</source>
        <translation>zulässig: {}</translation>
    </message>
    <message>
        <source>did you mean {}?</source>
        <translation>meinten Sie {}?</translation>
    </message>
    <message>
        <source>{}: cannot be read: {}</source>
        <translation>{}: kann nicht gelesen werden: {}</translation>
    </message>
    <message>
        <source>{}: is larger than the limit of {} KiB</source>
        <translation>{}: ist größer als die erlaubten {} KiB</translation>
    </message>
    <message>
        <source>{}: is damaged UTF-16; save it as UTF-8</source>
        <translation>{}: ist beschädigtes UTF-16; speichern Sie die Datei als UTF-8</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a time; write a day from 1 to {} and a clock time from 00:00 to 23:59, such as &quot;2 08:30&quot;</source>
        <translation>„{}“ ist kein Zeitpunkt; schreiben Sie einen Tag von 1 bis {} und eine Uhrzeit von 00:00 bis 23:59, etwa &quot;2 08:30&quot;</translation>
    </message>
    <message>
        <source>the map has more than {} nodes</source>
        <translation>die Karte hat mehr als {} Knoten</translation>
    </message>
    <message>
        <source>{}: the file is cut short or damaged ({})</source>
        <translation>{}: Die Datei ist unvollständig oder beschädigt ({})</translation>
    </message>
    <message>
        <source>{}: {}; crop it to a part of city.longitudes = [{:.4f}, {:.4f}] and city.latitudes = [{:.4f}, {:.4f}]</source>
        <translation>{}: {}; schneiden Sie sie auf einen Teil von city.longitudes = [{:.4f}, {:.4f}] und city.latitudes = [{:.4f}, {:.4f}] zu</translation>
    </message>
    <message>
        <source>the map is {:.0f} × {:.0f} km, and the limit is {:.0f} km each way</source>
        <translation>die Karte misst {:.0f} × {:.0f} km, erlaubt sind {:.0f} km je Richtung</translation>
    </message>
    <message>
        <source>{}: the map has no buildings whose outlines are whole</source>
        <translation>{}: Die Karte hat keine Gebäude mit vollständigem Umriss</translation>
    </message>
    <message>
        <source>{}: the map has no streets or paths to walk on near its buildings</source>
        <translation>{}: Die Karte hat nahe den Gebäuden keine begehbaren Straßen oder Wege</translation>
    </message>
    <message>
        <source>{}: no street or path of the map comes near any of its buildings</source>
        <translation>{}: Keine Straße und kein Weg der Karte führt in die Nähe eines Gebäudes</translation>
    </message>
    <message>
        <source>{}: the map has no roads that cars can drive round; set people.car_share to 0</source>
        <translation>{}: Die Karte hat kein Straßennetz, auf dem Autos umherfahren können; setzen Sie people.car_share auf 0</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>buildings with a courtyard</source>
        <translation>Gebäude mit Innenhof</translation>
    </message>
    <message>
        <source>parts of buildings</source>
        <translation>Gebäudeteile</translation>
    </message>
    <message>
        <source>buildings with a stated height</source>
        <translation>Gebäude mit Höhenangabe</translation>
    </message>
    <message>
        <source>places given as points, joined to their buildings</source>
        <translation>als Punkte erfasste Orte, ihren Gebäuden zugeordnet</translation>
    </message>
    <message>
        <source>places in the open air</source>
        <translation>Orte im Freien</translation>
    </message>
    <message>
        <source>doors at a mapped entrance</source>
        <translation>Türen an einem kartierten Eingang</translation>
    </message>
    <message>
        <source>stretches of road</source>
        <translation>Straßenabschnitte</translation>
    </message>
    <message>
        <source>footpaths, steps and service ways</source>
        <translation>Fußwege, Treppen und Zufahrten</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>mapped crossings</source>
        <translation>kartierte Überwege</translation>
    </message>
    <message>
        <source>one-way stretches</source>
        <translation>Einbahnabschnitte</translation>
    </message>
    <message>
        <source>stretches with a speed limit</source>
        <translation>Abschnitte mit Tempolimit</translation>
    </message>
    <message>
        <source>stretches of roundabout</source>
        <translation>Kreisverkehrsabschnitte</translation>
    </message>
    <message>
        <source>traffic signals</source>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>turn restrictions</source>
        <translation>Abbiegebeschränkungen</translation>
    </message>
    <message>
        <source>bridges and tunnels</source>
        <translation>Brücken und Tunnel</translation>
    </message>
    <message>
        <source>heights, from the number of levels</source>
        <translation>Höhen, aus der Zahl der Etagen</translation>
    </message>
    <message>
        <source>heights, from the kind of place</source>
        <translation>Höhen, aus dem Ortstyp</translation>
    </message>
    <message>
        <source>uses of untagged buildings, from the land round them</source>
        <translation>Nutzungen von Gebäuden ohne Tags, aus der Umgebung</translation>
    </message>
    <message>
        <source>uses of buildings that nothing says anything about</source>
        <translation>Nutzungen von Gebäuden ohne jeden Hinweis</translation>
    </message>
    <message>
        <source>uses given to buildings, where the map has too few</source>
        <translation>zugewiesene Nutzungen, wo die Karte zu wenige hat</translation>
    </message>
    <message>
        <source>doors, at the nearest walkable way</source>
        <translation>Türen, am nächsten begehbaren Weg</translation>
    </message>
    <message>
        <source>pavements, beside roads that have none drawn</source>
        <translation>Gehwege, an Straßen ohne eingezeichnete</translation>
    </message>
    <message>
        <source>speed limits, from the class of road</source>
        <translation>Tempolimits, aus der Straßenklasse</translation>
    </message>
    <message>
        <source>ways that name absent nodes, of which the rest is kept</source>
        <translation>Linien mit fehlenden Knoten; der Rest bleibt erhalten</translation>
    </message>
    <message>
        <source>objects given twice</source>
        <translation>doppelt angegebene Objekte</translation>
    </message>
    <message>
        <source>nodes at the position of another</source>
        <translation>Knoten an der Position eines anderen</translation>
    </message>
    <message>
        <source>outlines that crossed themselves</source>
        <translation>Umrisse, die sich selbst kreuzten</translation>
    </message>
    <message>
        <source>ways that were cut at the edge</source>
        <translation>am Rand abgeschnittene Linien</translation>
    </message>
    <message>
        <source>waters whose outline does not close, of which the banks are kept</source>
        <translation>Gewässer mit offenem Umriss; die Ufer bleiben erhalten</translation>
    </message>
    <message>
        <source>objects marked as deleted</source>
        <translation>als gelöscht markierte Objekte</translation>
    </message>
    <message>
        <source>ways with fewer than two nodes</source>
        <translation>Linien mit weniger als zwei Knoten</translation>
    </message>
    <message>
        <source>buildings whose outline does not close</source>
        <translation>Gebäude mit offenem Umriss</translation>
    </message>
    <message>
        <source>buildings under the ground</source>
        <translation>unterirdische Gebäude</translation>
    </message>
    <message>
        <source>buildings outside the crop</source>
        <translation>Gebäude außerhalb des Zuschnitts</translation>
    </message>
    <message>
        <source>heights, levels and speeds that could not be read</source>
        <translation>unlesbare Höhen, Etagenzahlen und Geschwindigkeiten</translation>
    </message>
    <message>
        <source>turn restrictions that are incomplete, or not on roads for cars</source>
        <translation>Abbiegebeschränkungen, die unvollständig sind oder nicht an Autostraßen liegen</translation>
    </message>
    <message>
        <source>groups of ways cut off from the rest</source>
        <translation>vom Rest abgeschnittene Wegenetze</translation>
    </message>
    <message>
        <source>buildings that no walk reaches, which stand unused</source>
        <translation>zu Fuß unerreichbare Gebäude, die ungenutzt bleiben</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>Repariert</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>cars can drive on up to {} lanes, and this map has about {}; crop it, or set people.car_share to 0</source>
        <translation>Autos können auf bis zu {} Spuren fahren, diese Karte hat etwa {}; schneiden Sie sie zu oder setzen Sie people.car_share auf 0</translation>
    </message>
    <message>
        <source>it holds changes to a map, and not the map itself</source>
        <translation>die Datei enthält Änderungen an einer Karte, nicht die Karte selbst</translation>
    </message>
    <message>
        <source>it is a web page, most likely a server&apos;s error message, and not a map; download the extract again</source>
        <translation>das ist keine Karte, sondern eine Webseite, wohl die Fehlermeldung eines Servers; laden Sie den Auszug erneut herunter</translation>
    </message>
    <message>
        <source>it is a server&apos;s refusal of too large an area, and not a map; export a smaller area</source>
        <translation>das ist keine Karte, sondern die Absage eines Servers wegen eines zu großen Gebiets; exportieren Sie ein kleineres</translation>
    </message>
    <message>
        <source>it is not an OpenStreetMap file; use .osm, .osm.gz, .osm.bz2 or .osm.pbf</source>
        <translation>das ist keine OpenStreetMap-Datei; verwenden Sie .osm, .osm.gz, .osm.bz2 oder .osm.pbf</translation>
    </message>
    <message>
        <source>there is no map at {}; put it back there, or change city.map to where it is now</source>
        <translation>unter {} liegt keine Karte; legen Sie sie dorthin zurück oder setzen Sie city.map auf den neuen Pfad</translation>
    </message>
    <message>
        <source>{}: the file is empty</source>
        <translation>{}: Die Datei ist leer</translation>
    </message>
    <message>
        <source>{}: it is not a file that can be read</source>
        <translation>{}: Das ist keine lesbare Datei</translation>
    </message>
    <message>
        <source>{}: the file is cut short or damaged; download it again</source>
        <translation>{}: Die Datei ist unvollständig oder beschädigt; laden Sie sie erneut herunter</translation>
    </message>
    <message>
        <source>{}: the file is cut short, as its server gave up: {}</source>
        <translation>{}: Die Datei ist unvollständig, da der Server abgebrochen hat: {}</translation>
    </message>
    <message>
        <source>{}: the map has no buildings</source>
        <translation>{}: Die Karte hat keine Gebäude</translation>
    </message>
    <message>
        <source>{}: the map has no buildings within the crop; widen city.longitudes and city.latitudes</source>
        <translation>{}: Die Karte hat im Zuschnitt keine Gebäude; erweitern Sie city.longitudes und city.latitudes</translation>
    </message>
    <message>
        <source>the map has {} buildings, and the limit is {}</source>
        <translation>die Karte hat {} Gebäude, erlaubt sind {}</translation>
    </message>
    <message>
        <source>the map has no roads that cars can drive round</source>
        <translation>die Karte hat kein Straßennetz, auf dem Autos umherfahren können</translation>
    </message>
    <message>
        <source>cars can drive on up to {} lanes, and the map has more</source>
        <translation>Autos können auf bis zu {} Spuren fahren, und die Karte hat mehr</translation>
    </message>
    <message>
        <source>The map has no place of the kind &quot;{}&quot;, so there is nowhere for &quot;{}&quot;.</source>
        <translation>Die Karte hat keinen Ort vom Typ „{}“, also gibt es keinen Ort für „{}“.</translation>
    </message>
    <message>
        <source>Places of the kind &quot;{}&quot; on the map: {}. Buildings that were given that use as well: {}.</source>
        <translation>Orte vom Typ „{}“ auf der Karte: {}. Gebäude, die diese Nutzung zusätzlich erhielten: {}.</translation>
    </message>
    <message>
        <source>{} is in the way</source>
        <translation>{} ist im Weg</translation>
    </message>
    <message>
        <source>a footpath is in the way</source>
        <translation>ein Fußweg ist im Weg</translation>
    </message>
    <message>
        <source>the city would have no pavement left</source>
        <translation>die Stadt hätte keinen Gehweg mehr</translation>
    </message>
    <message>
        <source>it would meet {} at less than 30°</source>
        <translation>der Winkel zu {} wäre kleiner als 30°</translation>
    </message>
    <message>
        <source>it would come too near {} without meeting it</source>
        <translation>das käme {} zu nahe, ohne einzumünden</translation>
    </message>
    <message>
        <source>it would reach beyond the city&apos;s land</source>
        <translation>das würde über das Stadtgebiet hinausreichen</translation>
    </message>
    <message>
        <source>a street must be at least {:.0f} m long</source>
        <translation>eine Straße muss mindestens {:.0f} m lang sein</translation>
    </message>
    <message>
        <source>water is in the way</source>
        <translation>Wasser ist im Weg</translation>
    </message>
    <message>
        <source>rails are in the way</source>
        <translation>Gleise sind im Weg</translation>
    </message>
    <message>
        <source>nobody walks on that footpath</source>
        <translation>auf diesem Fußweg geht niemand</translation>
    </message>
    <message>
        <source>it would cross {}; end it at the pavement, and add a crossing</source>
        <translation>das würde {} kreuzen; enden Sie am Gehweg und legen Sie einen Überweg an</translation>
    </message>
    <message>
        <source>it would be on a bridge or in a tunnel</source>
        <translation>das läge auf einer Brücke oder in einem Tunnel</translation>
    </message>
    <message>
        <source>it would be too near the junction</source>
        <translation>das läge zu nah an der Kreuzung</translation>
    </message>
    <message>
        <source>{} has no pavement on one side there</source>
        <translation>{} hat dort auf einer Seite keinen Gehweg</translation>
    </message>
    <message>
        <source>one can walk there already</source>
        <translation>dort kann man schon gehen</translation>
    </message>
    <message>
        <source>there is no footpath there</source>
        <translation>dort ist kein Fußweg</translation>
    </message>
    <message>
        <source>a footpath must be at least {} m long</source>
        <translation>ein Fußweg muss mindestens {} m lang sein</translation>
    </message>
    <message>
        <source>it would join no pavement or footpath</source>
        <translation>das schlösse an keinen Gehweg oder Fußweg an</translation>
    </message>
    <message>
        <source>there is no street there</source>
        <translation>dort ist keine Straße</translation>
    </message>
    <message>
        <source>there is a zebra crossing there already</source>
        <translation>dort ist schon ein Zebrastreifen</translation>
    </message>
    <message>
        <source>there is no crossing there</source>
        <translation>dort ist kein Überweg</translation>
    </message>
    <message>
        <source>nothing stands there</source>
        <translation>dort steht nichts</translation>
    </message>
    <message>
        <source>there is no such unit there</source>
        <translation>dort gibt es keine solche Einheit</translation>
    </message>
    <message>
        <source>no {} stands there</source>
        <translation>dort steht nichts vom Typ {}</translation>
    </message>
    <message>
        <source>a zone can be up to {} m a side</source>
        <translation>eine Zone darf je Seite bis zu {} m messen</translation>
    </message>
    <message>
        <source>the zone holds no place, and no room for one beside a street</source>
        <translation>die Zone enthält keinen Ort und an keiner Straße Raum für einen</translation>
    </message>
    <message>
        <source>a tower&apos;s size follows from its floors</source>
        <translation>die Größe eines Hochhauses ergibt sich aus seinen Etagen</translation>
    </message>
    <message>
        <source>a scenario can have {} edits</source>
        <translation>ein Szenario kann {} Eingriffe haben</translation>
    </message>
    <message>
        <source>there is no kind of place &quot;{}&quot;</source>
        <translation>es gibt keinen Ortstyp „{}“</translation>
    </message>
    <message>
        <source>each side must be from {} to {} m long</source>
        <translation>jede Seite muss {} bis {} m lang sein</translation>
    </message>
    <message>
        <source>no pavement passes within {} m of it</source>
        <translation>im Umkreis von {} m verläuft kein Gehweg</translation>
    </message>
    <message>
        <source>it would be within {:.0f} m of another junction, or of a street&apos;s end</source>
        <translation>das läge näher als {:.0f} m an einer anderen Kreuzung oder einem Straßenende</translation>
    </message>
    <message>
        <source>{} is there already</source>
        <translation>dort ist schon {}</translation>
    </message>
    <message>
        <source>a street must run north and south, or east and west</source>
        <translation>eine Straße muss in Nord-Süd- oder Ost-West-Richtung verlaufen</translation>
    </message>
    <message>
        <source>it must end in the middle of the street that it meets</source>
        <translation>sie muss in der Mitte der Straße enden, auf die sie trifft</translation>
    </message>
    <message>
        <source>nobody drives in this city; raise people.car_share</source>
        <translation>in dieser Stadt fährt niemand Auto; erhöhen Sie people.car_share</translation>
    </message>
    <message>
        <source>&quot;to&quot; must lie further along the street than &quot;at&quot;</source>
        <translation>„to“ muss auf der Straße hinter „at“ liegen</translation>
    </message>
    <message>
        <source>there is no junction of three or more arms there</source>
        <translation>dort ist keine Kreuzung mit mindestens drei Armen</translation>
    </message>
    <message>
        <source>city.edits: &quot;{}&quot; is kept but not made: {}</source>
        <translation>city.edits: „{}“ bleibt erhalten, wird aber nicht ausgeführt: {}</translation>
    </message>
    <message>
        <source>city.edits: places that no walk reaches ({}): {}{}</source>
        <translation>city.edits: zu Fuß unerreichbare Orte ({}): {}{}</translation>
    </message>
    <message>
        <source>--record: {} is not a saved run, and would be lost; name another file, ending in {}</source>
        <translation>--record: {} ist kein gespeicherter Lauf und ginge verloren; nennen Sie eine andere Datei mit der Endung {}</translation>
    </message>
    <message>
        <source>rules.text: the rules stopped, and the run went on without them: {}</source>
        <translation>rules.text: Die Regeln wurden gestoppt, und der Lauf ging ohne sie weiter: {}</translation>
    </message>
    <message>
        <source>The six CSV files are in {}</source>
        <translation>Die sechs CSV-Dateien liegen in {}</translation>
    </message>
    <message>
        <source>The run is saved as {}</source>
        <translation>Der Lauf ist als {} gespeichert</translation>
    </message>
    <message>
        <source>{}: this is a saved run, not a scenario; &quot;resume&quot; goes on with it</source>
        <translation>{}: Das ist ein gespeicherter Lauf, kein Szenario; „resume“ setzt ihn fort</translation>
    </message>
    <message>
        <source>{}: this is a map, not a scenario; &quot;import&quot; makes one of it</source>
        <translation>{}: Das ist eine Karte, kein Szenario; „import“ macht eines daraus</translation>
    </message>
    <message>
        <source>--days: the run has already come to &quot;{}&quot;; use {} or more</source>
        <translation>--days: Der Lauf steht schon bei „{}“; verwenden Sie mindestens {}</translation>
    </message>
    <message>
        <source>this version does not repeat the last hours of {} exactly; it goes on from its own</source>
        <translation>diese Version wiederholt die letzten Stunden von {} nicht exakt; sie fährt mit ihrem eigenen Stand fort</translation>
    </message>
    <message>
        <source>--format: cannot be {}; {}</source>
        <translation>--format: darf nicht {} sein; {}</translation>
    </message>
    <message>
        <source>--sample: cannot be {}; use a share above 0 and up to 1, such as 0.1</source>
        <translation>--sample: darf nicht {} sein; verwenden Sie einen Anteil über 0 bis 1, etwa 0.1</translation>
    </message>
    <message>
        <source>{}: cannot be {}; use degrees from {} to {}</source>
        <translation>{}: darf nicht {} sein; verwenden Sie {} bis {} Grad</translation>
    </message>
    <message>
        <source>the period from &quot;{}&quot; to &quot;{}&quot; is empty; --from must come before --to</source>
        <translation>der Zeitraum von „{}“ bis „{}“ ist leer; --from muss vor --to liegen</translation>
    </message>
    <message>
        <source>events.csv has {} rows, and Excel opens only the first {}</source>
        <translation>events.csv hat {} Zeilen, und Excel öffnet nur die ersten {}</translation>
    </message>
    <message>
        <source>--excel and --semicolons are only for --format csv</source>
        <translation>--excel und --semicolons gelten nur für --format csv</translation>
    </message>
    <message>
        <source>--latitude and --longitude are for a generated city; a map has its own place</source>
        <translation>--latitude und --longitude gelten für generierte Städte; eine Karte hat ihre eigene Lage</translation>
    </message>
    <message>
        <source>Wrote {} trips to {}: {}</source>
        <translation>{} Wege nach {} geschrieben: {}</translation>
    </message>
    <message>
        <source>The city lies at 0° N, 0° E; --latitude and --longitude move it</source>
        <translation>Die Stadt liegt bei 0° N, 0° O; --latitude und --longitude verschieben sie</translation>
    </message>
    <message>
        <source>--target: the scenario has no fit.target, so name a CSV file of shares by time of day</source>
        <translation>--target: Das Szenario hat kein fit.target; nennen Sie daher eine CSV-Datei mit Anteilen nach Uhrzeit</translation>
    </message>
    <message>
        <source>--out: {} is not a scenario, and would be lost; name another file, ending in .toml</source>
        <translation>--out: {} ist kein Szenario und ginge verloren; nennen Sie eine andere Datei mit der Endung .toml</translation>
    </message>
    <message>
        <source>The example {}, fitted to a table of how people use their day.</source>
        <translation>Das Beispiel {}, kalibriert an einer Tabelle zur Zeitverwendung.</translation>
    </message>
    <message>
        <source>interrupted; {} holds the best that had been found</source>
        <translation>unterbrochen; {} enthält das beste bisher Gefundene</translation>
    </message>
    <message>
        <source>--out: {} is not a scenario&apos;s name; use one that ends in .toml</source>
        <translation>--out: {} ist kein Name für ein Szenario; verwenden Sie einen mit der Endung .toml</translation>
    </message>
    <message>
        <source>the run was interrupted, and no file was written</source>
        <translation>der Lauf wurde unterbrochen, und keine Datei wurde geschrieben</translation>
    </message>
    <message>
        <source>there is no figure {}; the header of runs.csv names them</source>
        <translation>es gibt keine Kennzahl {}; die Kopfzeile von runs.csv nennt alle</translation>
    </message>
    <message>
        <source>there is no figure {}; did you mean {}?</source>
        <translation>es gibt keine Kennzahl {}; meinten Sie {}?</translation>
    </message>
    <message>
        <source>{} of {} runs failed, and runs.csv gives each one&apos;s error. The first: {}</source>
        <translation>{} von {} Läufen schlugen fehl; runs.csv nennt zu jedem den Fehler. Der erste: {}</translation>
    </message>
    <message>
        <source>interrupted after {} of {} runs; the same command goes on from there</source>
        <translation>nach {} von {} Läufen unterbrochen; derselbe Befehl setzt dort fort</translation>
    </message>
    <message>
        <source>is blank; name a node</source>
        <translation>ist leer; nennen Sie einen Knoten</translation>
    </message>
    <message>
        <source>{} is longer than the limit of {} bytes</source>
        <translation>{} ist länger als die erlaubten {} Byte</translation>
    </message>
    <message>
        <source>cannot be {}; use a number from 0 to {}</source>
        <translation>darf nicht {} sein; verwenden Sie eine Zahl von 0 bis {}</translation>
    </message>
    <message>
        <source>cannot be {}; use a number above 0, or remove the row to close the link</source>
        <translation>darf nicht {} sein; verwenden Sie eine Zahl über 0 oder entfernen Sie die Zeile, um die Strecke zu sperren</translation>
    </message>
    <message>
        <source>is blank; write a number</source>
        <translation>ist leer; schreiben Sie eine Zahl</translation>
    </message>
    <message>
        <source>unknown node {}; {}</source>
        <translation>unbekannter Knoten {}; {}</translation>
    </message>
    <message>
        <source>if {} seems to have it, its letters are encoded differently: save both files as UTF-8, and copy the name from there</source>
        <translation>falls {} ihn zu enthalten scheint, sind die Buchstaben anders kodiert: Speichern Sie beide Dateien als UTF-8 und kopieren Sie den Namen von dort</translation>
    </message>
    <message>
        <source>no link of {} begins or ends there</source>
        <translation>keine Strecke aus {} beginnt oder endet dort</translation>
    </message>
    <message>
        <source>{}:{}: the column {} is not read; did you mean {}?</source>
        <translation>{}:{}: Die Spalte {} wird nicht gelesen; meinten Sie {}?</translation>
    </message>
    <message>
        <source>there are more links than the limit of {}</source>
        <translation>es gibt mehr als die erlaubten {} Strecken</translation>
    </message>
    <message>
        <source>{}: there are no rows below the header</source>
        <translation>{}: Unter der Kopfzeile stehen keine Zeilen</translation>
    </message>
    <message>
        <source>{}: {} and {} are taken as two nodes</source>
        <translation>{}: {} und {} gelten als zwei Knoten</translation>
    </message>
    <message>
        <source>there are more rows than the limit of {}</source>
        <translation>es gibt mehr als die erlaubten {} Zeilen</translation>
    </message>
    <message>
        <source>with all {} trips on it, the link&apos;s time would be too large to work with; raise its capacity or lower beta</source>
        <translation>mit allen {} Wegen würde die Reisezeit der Strecke zu groß zum Rechnen; erhöhen Sie ihre Kapazität oder senken Sie beta</translation>
    </message>
    <message>
        <source>{}:{}: no other row of either file names {}, so no trip can use this link</source>
        <translation>{}:{}: Keine andere Zeile der beiden Dateien nennt {}, also kann kein Weg diese Strecke nutzen</translation>
    </message>
    <message>
        <source> ({} pairs have none)</source>
        <translation> ({} Paare haben keine)</translation>
    </message>
    <message>
        <source>there is no route from {} to {}{}; each link of {} is one way</source>
        <translation>es gibt keine Route von {} nach {}{}; jede Strecke in {} gilt nur in einer Richtung</translation>
    </message>
    <message>
        <source>an edit changed the streets at &quot;{}&quot;, and MATSim takes one network; it is that of the period&apos;s start, and the plans go on to its end</source>
        <translation>ein Eingriff änderte zum Zeitpunkt „{}“ die Straßen, und MATSim nimmt nur ein Netz; es ist das vom Beginn des Zeitraums, und die Pläne reichen bis zu dessen Ende</translation>
    </message>
    <message>
        <source>an edit changed the roads at &quot;{}&quot;, and SUMO takes one network; later drives are left out</source>
        <translation>ein Eingriff änderte zum Zeitpunkt „{}“ die Straßen, und SUMO nimmt nur ein Netz; spätere Fahrten entfallen</translation>
    </message>
    <message>
        <source>an edit changed the pavements at &quot;{}&quot;, and SUMO takes one network; later walks keep to the pavements of the period&apos;s start</source>
        <translation>ein Eingriff änderte zum Zeitpunkt „{}“ die Gehwege, und SUMO nimmt nur ein Netz; danach wird weiter auf den Gehwegen vom Beginn des Zeitraums gegangen</translation>
    </message>
    <message>
        <source>nowhere to go</source>
        <translation>kein passender Ort</translation>
    </message>
    <message>
        <source>a long line, or no seat</source>
        <translation>lange Schlange oder kein Platz</translation>
    </message>
    <message>
        <source>too many stairs</source>
        <translation>zu viele Treppen</translation>
    </message>
    <message>
        <source>a long wait for a lift</source>
        <translation>langes Warten am Aufzug</translation>
    </message>
    <message>
        <source>a run-down place</source>
        <translation>verwahrloster Ort</translation>
    </message>
    <message>
        <source>{}: nobody lives in this city; raise people.count</source>
        <translation>{}: In dieser Stadt wohnt niemand; erhöhen Sie people.count</translation>
    </message>
    <message>
        <source>{}: there is no person {}; use a number from 0 to {}</source>
        <translation>{}: Es gibt keine Person {}; verwenden Sie eine Zahl von 0 bis {}</translation>
    </message>
    <message>
        <source>a part of the run holds values that cannot be right</source>
        <translation>ein Teil des Laufs enthält Werte, die nicht stimmen können</translation>
    </message>
    <message>
        <source>{}: this is not a saved run. One is made by &quot;workaday-cli run --record&quot;, or by File ▸ Save the whole run</source>
        <translation>{}: Das ist kein gespeicherter Lauf. Einen solchen erzeugt „workaday-cli run --record“ oder Datei ▸ Ganzen Lauf speichern</translation>
    </message>
    <message>
        <source>{}: this is a database of another program, or a run whose first bytes are damaged</source>
        <translation>{}: Das ist die Datenbank eines anderen Programms oder ein Lauf, dessen erste Bytes beschädigt sind</translation>
    </message>
    <message>
        <source>{}: this run is in format {}, from a newer Workaday; this one reads format {}</source>
        <translation>{}: Dieser Lauf hat Format {} und stammt von einem neueren Workaday; dieses liest Format {}</translation>
    </message>
    <message>
        <source>a row of its table &quot;{}&quot; is missing</source>
        <translation>in der Tabelle „{}“ fehlt eine Zeile</translation>
    </message>
    <message>
        <source>a row of its table &quot;{}&quot; fails its checksum</source>
        <translation>in der Tabelle „{}“ hat eine Zeile eine falsche Prüfsumme</translation>
    </message>
    <message>
        <source>{} is damaged, or has been changed since it was opened ({})</source>
        <translation>{} ist beschädigt oder wurde seit dem Öffnen geändert ({})</translation>
    </message>
    <message>
        <source>{} is damaged or cut short ({}). It is whole up to &quot;{}&quot;, and has been opened that far.</source>
        <translation>{} ist beschädigt oder unvollständig ({}). Der Lauf ist bis „{}“ intakt und wurde bis dahin geöffnet.</translation>
    </message>
    <message>
        <source>{} was not written to its end. It has been opened up to its last checkpoint, &quot;{}&quot;.</source>
        <translation>{} wurde nicht zu Ende geschrieben und ist bis zum letzten Sicherungspunkt geöffnet: „{}“.</translation>
    </message>
    <message>
        <source>{}: this run is damaged or cut short from its very start, and cannot be opened ({})</source>
        <translation>{}: Dieser Lauf ist von Anfang an beschädigt oder unvollständig und lässt sich nicht öffnen ({})</translation>
    </message>
    <message>
        <source>use a time from &quot;{}&quot; to &quot;{}&quot;</source>
        <translation>verwenden Sie einen Zeitpunkt von &quot;{}&quot; bis &quot;{}&quot;</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is not a time as &quot;DAY HH:MM&quot;; {}</source>
        <translation>{}: „{}“ ist kein Zeitpunkt der Form &quot;TAG HH:MM&quot;; {}</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is out of range; {}</source>
        <translation>{}: „{}“ liegt außerhalb des Bereichs; {}</translation>
    </message>
    <message>
        <source>there are more than {} predicates and actions</source>
        <translation>es gibt mehr als {} Prädikate und Aktionen</translation>
    </message>
    <message>
        <source>let a column tell some of them apart</source>
        <translation>unterscheiden Sie einige davon durch eine Spalte</translation>
    </message>
    <message>
        <source>{} gives a value, and is no condition</source>
        <translation>{} liefert einen Wert und ist keine Bedingung</translation>
    </message>
    <message>
        <source>compare it with something</source>
        <translation>vergleichen Sie ihn mit etwas</translation>
    </message>
    <message>
        <source>{} is a definition, and has no rows to fill or to watch</source>
        <translation>{} ist eine Definition und hat keine Zeilen zum Füllen oder Beobachten</translation>
    </message>
    <message>
        <source>make it a rule, by leaving &quot;define&quot; out</source>
        <translation>machen Sie eine Regel daraus, indem Sie „define“ weglassen</translation>
    </message>
    <message>
        <source>no table or rule is called {}</source>
        <translation>keine Tabelle oder Regel heißt {}</translation>
    </message>
    <message>
        <source>declare it, or write a rule for it</source>
        <translation>deklarieren Sie den Namen oder schreiben Sie eine Regel dafür</translation>
    </message>
    <message>
        <source>{} takes one argument, not {}</source>
        <translation>{} erwartet ein Argument, nicht {}</translation>
    </message>
    <message>
        <source>{} takes {} arguments, not {}</source>
        <translation>{} erwartet {} Argumente, nicht {}</translation>
    </message>
    <message>
        <source>write it with none</source>
        <translation>schreiben Sie es ohne Argumente</translation>
    </message>
    <message>
        <source>write it as {}({})</source>
        <translation>schreiben Sie {}({})</translation>
    </message>
    <message>
        <source>this asks nothing</source>
        <translation>das fragt nach nichts</translation>
    </message>
    <message>
        <source>end with conditions, such as: person(P), need(P, _, Level), Level &gt; 0.9</source>
        <translation>schließen Sie mit Bedingungen, etwa: person(P), need(P, _, Level), Level &gt; 0.9</translation>
    </message>
    <message>
        <source>a question cannot declare or change {}</source>
        <translation>eine Frage kann {} weder deklarieren noch ändern</translation>
    </message>
    <message>
        <source>write only conditions, or a plain rule with a new name</source>
        <translation>schreiben Sie nur Bedingungen oder eine einfache Regel mit neuem Namen</translation>
    </message>
    <message>
        <source>nothing reads {}, so its rules do nothing</source>
        <translation>nichts liest {}, also bewirken die Regeln dafür nichts</translation>
    </message>
    <message>
        <source>did you mean {}? If not, declare it with &quot;derived&quot;</source>
        <translation>meinten Sie {}? Falls nicht, deklarieren Sie es mit „derived“</translation>
    </message>
    <message>
        <source>{} is no value of type {}, in the column {}</source>
        <translation>{} ist kein Wert vom Typ {}, in der Spalte {}</translation>
    </message>
    <message>
        <source>{} is no value of type {}, in the column {} ({})</source>
        <translation>{} ist kein Wert vom Typ {}, in der Spalte {} ({})</translation>
    </message>
    <message>
        <source>its key is given two values, here and on line {}</source>
        <translation>der Schlüssel erhält zwei Werte, hier und in Zeile {}</translation>
    </message>
    <message>
        <source>the scenario has no table {}</source>
        <translation>das Szenario hat keine Tabelle {}</translation>
    </message>
    <message>
        <source>add it, as [tables.{}] with a file or its rows</source>
        <translation>fügen Sie sie als [tables.{}] hinzu, mit einer Datei oder ihren Zeilen</translation>
    </message>
    <message>
        <source>{} has no columns to load</source>
        <translation>{} hat keine Spalten zum Laden</translation>
    </message>
    <message>
        <source>name them as its CSV does, each with a type</source>
        <translation>benennen Sie sie wie in der CSV-Datei, jede mit einem Typ</translation>
    </message>
    <message>
        <source>correct the CSV, or the columns that are declared here</source>
        <translation>korrigieren Sie die CSV-Datei oder die hier deklarierten Spalten</translation>
    </message>
    <message>
        <source>the name {} is built in</source>
        <translation>der Name {} ist fest eingebaut</translation>
    </message>
    <message>
        <source>the name {} is taken, on line {}</source>
        <translation>der Name {} ist schon vergeben, in Zeile {}</translation>
    </message>
    <message>
        <source>call this something else</source>
        <translation>wählen Sie einen anderen Namen</translation>
    </message>
    <message>
        <source>{} has more than {} columns</source>
        <translation>{} hat mehr als {} Spalten</translation>
    </message>
    <message>
        <source>split it in two that share a key</source>
        <translation>teilen Sie es in zwei mit gemeinsamem Schlüssel</translation>
    </message>
    <message>
        <source>{} already names a function</source>
        <translation>{} ist schon der Name einer Funktion</translation>
    </message>
    <message>
        <source>a definition&apos;s parameters must be different variables</source>
        <translation>die Parameter einer Definition müssen verschiedene Variablen sein</translation>
    </message>
    <message>
        <source>write it as: define twice(N) = 2 * N.</source>
        <translation>schreiben Sie etwa: define twice(N) = 2 * N.</translation>
    </message>
    <message>
        <source>there is no type {}</source>
        <translation>es gibt keinen Typ {}</translation>
    </message>
    <message>
        <source>this is not how many pass in a tick</source>
        <translation>das gibt nicht an, wie viele je Takt durchkommen</translation>
    </message>
    <message>
        <source>use a number or an option; 0 lets all through</source>
        <translation>verwenden Sie eine Zahl oder eine Option; 0 lässt alle durch</translation>
    </message>
    <message>
        <source>only a table or a derived predicate can have a key</source>
        <translation>nur eine Tabelle oder ein abgeleitetes Prädikat kann einen Schlüssel haben</translation>
    </message>
    <message>
        <source>leave &quot;key&quot; out</source>
        <translation>lassen Sie „key“ weg</translation>
    </message>
    <message>
        <source>only a table can be loaded</source>
        <translation>nur eine Tabelle lässt sich laden</translation>
    </message>
    <message>
        <source>declare it with &quot;table&quot;</source>
        <translation>deklarieren Sie es mit „table“</translation>
    </message>
    <message>
        <source>{} is given to the rules, and they cannot change it</source>
        <translation>{} ist den Regeln vorgegeben, und sie können es nicht ändern</translation>
    </message>
    <message>
        <source>if it is a condition of the rule before, put a comma in place of that full stop</source>
        <translation>falls es eine Bedingung der vorigen Regel ist, ersetzen Sie deren Punkt durch ein Komma</translation>
    </message>
    <message>
        <source>call this something else, or act through {}</source>
        <translation>wählen Sie einen anderen Namen oder handeln Sie über {}</translation>
    </message>
    <message>
        <source>{} cannot be changed in this way</source>
        <translation>{} lässt sich so nicht ändern</translation>
    </message>
    <message>
        <source>it is a table: begin the rule with add, set or remove</source>
        <translation>es ist eine Tabelle: Beginnen Sie die Regel mit add, set oder remove</translation>
    </message>
    <message>
        <source>it is an event: begin the rule with raise</source>
        <translation>es ist ein Ereignis: Beginnen Sie die Regel mit raise</translation>
    </message>
    <message>
        <source>it is a timer: begin the rule with start or stop</source>
        <translation>es ist ein Timer: Beginnen Sie die Regel mit start oder stop</translation>
    </message>
    <message>
        <source>it is derived: leave &quot;{}&quot; out, or declare it as a table, an event or a timer</source>
        <translation>es ist abgeleitet: Lassen Sie „{}“ weg oder deklarieren Sie es als Tabelle, Ereignis oder Timer</translation>
    </message>
    <message>
        <source>{} is not declared</source>
        <translation>{} ist nicht deklariert</translation>
    </message>
    <message>
        <source>declare it with its columns, as in: {} {}(who: person).</source>
        <translation>deklarieren Sie es mit seinen Spalten, etwa: {} {}(who: person).</translation>
    </message>
    <message>
        <source>&quot;for&quot; or &quot;by&quot; has no meaning here</source>
        <translation>„for“ oder „by“ hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>start takes &quot;for&quot; and seconds; tally takes &quot;for&quot; and a person, then &quot;by&quot; and an amount</source>
        <translation>start erwartet „for“ und Sekunden; tally erwartet „for“ und eine Person, dann „by“ und einen Betrag</translation>
    </message>
    <message>
        <source>{} has no key, so nothing says which row to replace</source>
        <translation>{} hat keinen Schlüssel, also ist unklar, welche Zeile ersetzt wird</translation>
    </message>
    <message>
        <source>declare a column with &quot;key&quot;, or use add</source>
        <translation>deklarieren Sie eine Spalte mit „key“ oder verwenden Sie add</translation>
    </message>
    <message>
        <source>name only what tells one count from another</source>
        <translation>nennen Sie nur, was einen Zähler vom anderen unterscheidet</translation>
    </message>
    <message>
        <source>{} is a name, and no number</source>
        <translation>{} ist ein Name und keine Zahl</translation>
    </message>
    <message>
        <source>best cannot pick a constant</source>
        <translation>best kann keine Konstante wählen</translation>
    </message>
    <message>
        <source>pass a variable for {}</source>
        <translation>übergeben Sie für {} eine Variable</translation>
    </message>
    <message>
        <source>this rule has more than {} conditions, with its definitions written out</source>
        <translation>diese Regel hat mit ausgeschriebenen Definitionen mehr als {} Bedingungen</translation>
    </message>
    <message>
        <source>give a part of it a rule of its own</source>
        <translation>lagern Sie einen Teil in eine eigene Regel aus</translation>
    </message>
    <message>
        <source>the rules have more than {} conditions, with their definitions written out</source>
        <translation>die Regeln haben mit ausgeschriebenen Definitionen mehr als {} Bedingungen</translation>
    </message>
    <message>
        <source>let a column tell similar rules apart, or make a definition a rule</source>
        <translation>unterscheiden Sie ähnliche Regeln durch eine Spalte oder machen Sie aus einer Definition eine Regel</translation>
    </message>
    <message>
        <source>this is a value, and no condition</source>
        <translation>das ist ein Wert und keine Bedingung</translation>
    </message>
    <message>
        <source>write a decimal with a point, as in 0.5, and no commas in a number</source>
        <translation>schreiben Sie Dezimalzahlen mit Punkt, etwa 0.5, und keine Kommas in Zahlen</translation>
    </message>
    <message>
        <source>compare it with something; a table&apos;s name begins with a small letter</source>
        <translation>vergleichen Sie ihn mit etwas; Tabellennamen beginnen mit einem Kleinbuchstaben</translation>
    </message>
    <message>
        <source>the record does not hold what {} was a tick earlier</source>
        <translation>die Aufzeichnung enthält nicht, was {} einen Takt früher war</translation>
    </message>
    <message>
        <source>a question can use began and ended only where the rules do</source>
        <translation>eine Frage kann began und ended nur dort verwenden, wo die Regeln es tun</translation>
    </message>
    <message>
        <source>this rule has more than {} terms, with its definitions written out</source>
        <translation>diese Regel hat mit ausgeschriebenen Definitionen mehr als {} Terme</translation>
    </message>
    <message>
        <source>give a part of it a variable or a rule of its own</source>
        <translation>lagern Sie einen Teil in eine Variable oder eine eigene Regel aus</translation>
    </message>
    <message>
        <source>the rules have more than {} terms, with their definitions written out</source>
        <translation>die Regeln haben mit ausgeschriebenen Definitionen mehr als {} Terme</translation>
    </message>
    <message>
        <source>A number from 0 up to 1 that depends on the seed and the keys alone.</source>
        <translation>Eine Zahl von 0 bis unter 1, die nur vom Seed und den Schlüsseln abhängt.</translation>
    </message>
    <message>
        <source>The number that a person, a place or the like goes by.</source>
        <translation>Die Nummer einer Person, eines Orts oder dergleichen.</translation>
    </message>
    <message>
        <source>The lesser.</source>
        <translation>Der kleinere Wert.</translation>
    </message>
    <message>
        <source>The greater.</source>
        <translation>Der größere Wert.</translation>
    </message>
    <message>
        <source>What is left of A after dividing by B, with the sign of B.</source>
        <translation>Der Rest von A geteilt durch B, mit dem Vorzeichen von B.</translation>
    </message>
    <message>
        <source>A to the power B, which must be whole if A is negative.</source>
        <translation>A hoch B; bei negativem A muss B ganzzahlig sein.</translation>
    </message>
    <message>
        <source>Without its sign.</source>
        <translation>Ohne Vorzeichen.</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>Die Quadratwurzel.</translation>
    </message>
    <message>
        <source>Rounded down.</source>
        <translation>Abgerundet.</translation>
    </message>
    <message>
        <source>Rounded up.</source>
        <translation>Aufgerundet.</translation>
    </message>
    <message>
        <source>The nearest whole number; a half goes up.</source>
        <translation>Die nächste ganze Zahl; Halbe werden aufgerundet.</translation>
    </message>
    <message>
        <source>e to the power A.</source>
        <translation>e hoch A.</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>Der natürliche Logarithmus.</translation>
    </message>
    <message>
        <source>{} is a condition, and gives no value</source>
        <translation>{} ist eine Bedingung und liefert keinen Wert</translation>
    </message>
    <message>
        <source>write it as a condition of its own, with a variable for what you want</source>
        <translation>schreiben Sie es als eigene Bedingung, mit einer Variablen für das Gesuchte</translation>
    </message>
    <message>
        <source>{} is a name, and no function</source>
        <translation>{} ist ein Name und keine Funktion</translation>
    </message>
    <message>
        <source>no function is called {}</source>
        <translation>keine Funktion heißt {}</translation>
    </message>
    <message>
        <source>it takes braces, as in count{{person(_)}}</source>
        <translation>es braucht geschweifte Klammern, etwa count{{person(_)}}</translation>
    </message>
    <message>
        <source>define it, as in: define twice(N) = 2 * N.</source>
        <translation>definieren Sie sie, etwa: define twice(N) = 2 * N.</translation>
    </message>
    <message>
        <source>{} is given the wrong number of arguments</source>
        <translation>{} erhält die falsche Anzahl von Argumenten</translation>
    </message>
    <message>
        <source>the definition of {} uses itself</source>
        <translation>die Definition von {} verwendet sich selbst</translation>
    </message>
    <message>
        <source>definitions are nested more than {} deep</source>
        <translation>Definitionen sind tiefer als {} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>{} is unbound: nothing says what values it takes</source>
        <translation>{} ist ungebunden: Nichts legt fest, welche Werte es annimmt</translation>
    </message>
    <message>
        <source>_ can stand only for a column of a table that is read</source>
        <translation>_ kann nur für eine Spalte einer gelesenen Tabelle stehen</translation>
    </message>
    <message>
        <source>add a table that holds it outside any &quot;not&quot; or braces, or {} = a value; or check its spelling</source>
        <translation>ergänzen Sie außerhalb von „not“ und geschweiften Klammern eine Tabelle, die es enthält, oder {} = Wert; oder prüfen Sie die Schreibweise</translation>
    </message>
    <message>
        <source>a value in this rule is unbound</source>
        <translation>ein Wert in dieser Regel ist ungebunden</translation>
    </message>
    <message>
        <source>add a table that holds it</source>
        <translation>ergänzen Sie eine Tabelle, die ihn enthält</translation>
    </message>
    <message>
        <source>this message cannot hold that value of type {}</source>
        <translation>diese Nachricht kann den Wert vom Typ {} nicht aufnehmen</translation>
    </message>
    <message>
        <source>a message holds at most one each of type {}</source>
        <translation>eine Nachricht enthält höchstens je einen Wert vom Typ {}</translation>
    </message>
    <message>
        <source>a table&apos;s facts must be plain constants</source>
        <translation>die Fakten einer Tabelle müssen einfache Konstanten sein</translation>
    </message>
    <message>
        <source>to work its rows out, begin the rule with add</source>
        <translation>um ihre Zeilen zu berechnen, beginnen Sie die Regel mit add</translation>
    </message>
    <message>
        <source>{} needs all of {}, which depends on it in turn</source>
        <translation>{} braucht {} vollständig, das wiederum davon abhängt</translation>
    </message>
    <message>
        <source>{} depends on its own negation, or on a count or choice of its own rows</source>
        <translation>{} hängt von der eigenen Verneinung oder einer Zählung oder Auswahl der eigenen Zeilen ab</translation>
    </message>
    <message>
        <source>{} depends on a negation, count or choice of {}, which depends on it in turn</source>
        <translation>{} hängt von einer Verneinung, Zählung oder Auswahl von {} ab, das wiederum davon abhängt</translation>
    </message>
    <message>
        <source>recursion cannot pass through these; keep a part of it in a table, for the next tick</source>
        <translation>durch diese kann keine Rekursion laufen; halten Sie einen Teil für den nächsten Takt in einer Tabelle fest</translation>
    </message>
    <message>
        <source>this is of type {}, where type {} is needed</source>
        <translation>das ist vom Typ {}, nötig ist aber Typ {}</translation>
    </message>
    <message>
        <source>number(…) gives the number that it goes by</source>
        <translation>number(…) liefert die zugehörige Nummer</translation>
    </message>
    <message>
        <source>check the order of the arguments, and that no variable has two meanings</source>
        <translation>prüfen Sie die Reihenfolge der Argumente und dass keine Variable zwei Bedeutungen hat</translation>
    </message>
    <message>
        <source>for how great it is, write {}({})</source>
        <translation>für die Stärke schreiben Sie {}({})</translation>
    </message>
    <message>
        <source>{} could be of type {}</source>
        <translation>{} könnte vom Typ {} sein</translation>
    </message>
    <message>
        <source>declare the predicate that holds it, as in: derived liked(what: {}).</source>
        <translation>deklarieren Sie das Prädikat, das es enthält, etwa: derived liked(what: {}).</translation>
    </message>
    <message>
        <source>nothing is called {}</source>
        <translation>nichts heißt {}</translation>
    </message>
    <message>
        <source>a variable begins with a capital, and a text is in quotes</source>
        <translation>Variablen beginnen mit einem Großbuchstaben, und Texte stehen in Anführungszeichen</translation>
    </message>
    <message>
        <source>{} is no value of type {}</source>
        <translation>{} ist kein Wert vom Typ {}</translation>
    </message>
    <message>
        <source>put a text in quotes</source>
        <translation>setzen Sie Texte in Anführungszeichen</translation>
    </message>
    <message>
        <source>use a variable, which begins with a capital, or the number that it goes by</source>
        <translation>verwenden Sie eine Variable, die mit einem Großbuchstaben beginnt, oder die zugehörige Nummer</translation>
    </message>
    <message>
        <source>use a number, or a variable, which begins with a capital</source>
        <translation>verwenden Sie eine Zahl oder eine Variable, die mit einem Großbuchstaben beginnt</translation>
    </message>
    <message>
        <source>line {}, column {}: {}; {}</source>
        <translation>Zeile {}, Spalte {}: {}; {}</translation>
    </message>
    <message>
        <source>a key is given two values: {} and {}</source>
        <translation>ein Schlüssel erhält zwei Werte: {} und {}</translation>
    </message>
    <message>
        <source>give it one: choose with best, and use set to replace a row</source>
        <translation>geben Sie ihm nur einen: Wählen Sie mit best und ersetzen Sie Zeilen mit set</translation>
    </message>
    <message>
        <source>give it one: choose with best, or let the rules exclude each other</source>
        <translation>geben Sie ihm nur einen: Wählen Sie mit best oder lassen Sie die Regeln einander ausschließen</translation>
    </message>
    <message>
        <source>a rule cannot begin like this</source>
        <translation>so kann keine Regel beginnen</translation>
    </message>
    <message>
        <source>begin with a name in lower case, as in: tired(P) if person(P).</source>
        <translation>beginnen Sie mit einem kleingeschriebenen Namen, etwa: tired(P) if person(P).</translation>
    </message>
    <message>
        <source>a value is missing here</source>
        <translation>hier fehlt ein Wert</translation>
    </message>
    <message>
        <source>write a number, a name, a Variable or a text in straight double quotes</source>
        <translation>schreiben Sie eine Zahl, einen Namen, eine Variable oder einen Text in geraden doppelten Anführungszeichen</translation>
    </message>
    <message>
        <source>a condition is missing here</source>
        <translation>hier fehlt eine Bedingung</translation>
    </message>
    <message>
        <source>write one such as person(P) or N &gt; 3, or take away the comma before</source>
        <translation>schreiben Sie etwa person(P) oder N &gt; 3, oder entfernen Sie das Komma davor</translation>
    </message>
    <message>
        <source>a name is missing here</source>
        <translation>hier fehlt ein Name</translation>
    </message>
    <message>
        <source>names begin with a small letter</source>
        <translation>Namen beginnen mit einem Kleinbuchstaben</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here</source>
        <translation>hier fehlt ein Komma oder eine schließende Klammer</translation>
    </message>
    <message>
        <source>add , or )</source>
        <translation>ergänzen Sie , oder )</translation>
    </message>
    <message>
        <source>a comma or a closing brace is missing here</source>
        <translation>hier fehlt ein Komma oder eine schließende geschweifte Klammer</translation>
    </message>
    <message>
        <source>add , or }}</source>
        <translation>ergänzen Sie , oder }}</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>diesem Text fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>end it with &quot; on the same line</source>
        <translation>beenden Sie ihn in derselben Zeile mit &quot;</translation>
    </message>
    <message>
        <source>a comma or a full stop is missing here</source>
        <translation>hier fehlt ein Komma oder ein Punkt</translation>
    </message>
    <message>
        <source>put commas between conditions, and a full stop at the end of each rule</source>
        <translation>setzen Sie Kommas zwischen Bedingungen und einen Punkt ans Ende jeder Regel</translation>
    </message>
    <message>
        <source>&quot;where&quot; is missing here</source>
        <translation>hier fehlt „where“</translation>
    </message>
    <message>
        <source>write it as: sum{{Price where cost(_, Price)}}</source>
        <translation>schreiben Sie etwa: sum{{Price where cost(_, Price)}}</translation>
    </message>
    <message>
        <source>best takes variables, and then &quot;by&quot; and a score</source>
        <translation>best erwartet Variablen, dann „by“ und eine Bewertung</translation>
    </message>
    <message>
        <source>write it as: best{{S by -Price where cost(S, Price)}}</source>
        <translation>schreiben Sie etwa: best{{S by -Price where cost(S, Price)}}</translation>
    </message>
    <message>
        <source>this definition has no meaning</source>
        <translation>diese Definition hat keinen Inhalt</translation>
    </message>
    <message>
        <source>go on with = and a value, or with if and conditions</source>
        <translation>fahren Sie mit = und einem Wert oder mit if und Bedingungen fort</translation>
    </message>
    <message>
        <source>a queue must say how many pass in a tick</source>
        <translation>eine Warteschlange muss angeben, wie viele je Takt durchkommen</translation>
    </message>
    <message>
        <source>write it as: queue turn(who: person) 10 per tick.</source>
        <translation>schreiben Sie etwa: queue turn(who: person) 10 per tick.</translation>
    </message>
    <message>
        <source>a table can come only from the scenario&apos;s own table of that name</source>
        <translation>eine Tabelle kann nur aus der gleichnamigen Tabelle des Szenarios stammen</translation>
    </message>
    <message>
        <source>write: from csv</source>
        <translation>schreiben Sie: from csv</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translation>diese Zahl liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>keep it between 1e-300 and 1e300</source>
        <translation>bleiben Sie zwischen 1e-300 und 1e300</translation>
    </message>
    <message>
        <source>more than {} signs follow each other</source>
        <translation>mehr als {} Rechenzeichen folgen aufeinander</translation>
    </message>
    <message>
        <source>conditions are not joined like this</source>
        <translation>so werden Bedingungen nicht verknüpft</translation>
    </message>
    <message>
        <source>put a comma between them</source>
        <translation>setzen Sie ein Komma dazwischen</translation>
    </message>
    <message>
        <source>a rule has no &quot;or&quot;</source>
        <translation>eine Regel kennt kein „or“</translation>
    </message>
    <message>
        <source>write one rule for each case, all with the same head</source>
        <translation>schreiben Sie für jeden Fall eine Regel, alle mit demselben Kopf</translation>
    </message>
    <message>
        <source>a semicolon has no meaning here</source>
        <translation>ein Semikolon hat hier keine Bedeutung</translation>
    </message>
    <message>
        <source>end a rule with a full stop; for &quot;or&quot;, write one rule for each case</source>
        <translation>beenden Sie Regeln mit einem Punkt; für „oder“ schreiben Sie je Fall eine Regel</translation>
    </message>
    <message>
        <source>this is the wrong kind of quote</source>
        <translation>das ist die falsche Art von Anführungszeichen</translation>
    </message>
    <message>
        <source>put a text in straight double quotes: &quot;like this&quot;</source>
        <translation>setzen Sie Texte in gerade doppelte Anführungszeichen: &quot;so wie hier&quot;</translation>
    </message>
    <message>
        <source>a comment does not begin like this</source>
        <translation>so beginnt kein Kommentar</translation>
    </message>
    <message>
        <source>begin it with #</source>
        <translation>beginnen Sie ihn mit #</translation>
    </message>
    <message>
        <source>% has no meaning</source>
        <translation>% hat keine Bedeutung</translation>
    </message>
    <message>
        <source>write 0.5 for 50 %, mod(A, B) for a remainder, and # before a comment</source>
        <translation>schreiben Sie 0.5 für 50 %, mod(A, B) für einen Rest und # vor einen Kommentar</translation>
    </message>
    <message>
        <source>a power is not written like this</source>
        <translation>so schreibt man keine Potenz</translation>
    </message>
    <message>
        <source>write pow(A, B)</source>
        <translation>schreiben Sie pow(A, B)</translation>
    </message>
    <message>
        <source>this is no comparison</source>
        <translation>das ist kein Vergleich</translation>
    </message>
    <message>
        <source>use =, !=, &lt;, &lt;=, &gt; or &gt;=</source>
        <translation>verwenden Sie =, !=, &lt;, &lt;=, &gt; oder &gt;=</translation>
    </message>
    <message>
        <source>this is not the plain sign</source>
        <translation>das ist nicht das einfache Rechenzeichen</translation>
    </message>
    <message>
        <source>type -, * or /</source>
        <translation>tippen Sie -, * oder /</translation>
    </message>
    <message>
        <source>a rule is not put together like this</source>
        <translation>so ist eine Regel nicht aufgebaut</translation>
    </message>
    <message>
        <source>write its head, then if, then its conditions: tired(P) if person(P).</source>
        <translation>schreiben Sie den Kopf, dann if, dann die Bedingungen: tired(P) if person(P).</translation>
    </message>
    <message>
        <source>a condition is not denied like this</source>
        <translation>so wird eine Bedingung nicht verneint</translation>
    </message>
    <message>
        <source>write not before it</source>
        <translation>schreiben Sie not davor</translation>
    </message>
    <message>
        <source>there are no lists</source>
        <translation>es gibt keine Listen</translation>
    </message>
    <message>
        <source>write a fact for each value, and use round brackets for arguments</source>
        <translation>schreiben Sie je Wert einen Fakt und setzen Sie Argumente in runde Klammern</translation>
    </message>
    <message>
        <source>plain words cannot be understood</source>
        <translation>Alltagssprache wird nicht verstanden</translation>
    </message>
    <message>
        <source>write conditions, such as: person(P), not at(P, _)</source>
        <translation>schreiben Sie Bedingungen, etwa: person(P), not at(P, _)</translation>
    </message>
    <message>
        <source>{} is read as a variable</source>
        <translation>{} wird als Variable gelesen</translation>
    </message>
    <message>
        <source>write {}</source>
        <translation>schreiben Sie {}</translation>
    </message>
    <message>
        <source>this rule has no head</source>
        <translation>diese Regel hat keinen Kopf</translation>
    </message>
    <message>
        <source>count takes only conditions</source>
        <translation>count erwartet nur Bedingungen</translation>
    </message>
    <message>
        <source>write it as: count{{at(_, Place)}}</source>
        <translation>schreiben Sie etwa: count{{at(_, Place)}}</translation>
    </message>
    <message>
        <source>&quot;{}&quot; comes too late</source>
        <translation>„{}“ steht zu weit hinten</translation>
    </message>
    <message>
        <source>put it before if, as in: start rest(P) for 60 if person(P).</source>
        <translation>setzen Sie es vor if, etwa: start rest(P) for 60 if person(P).</translation>
    </message>
    <message>
        <source>round brackets do not group conditions</source>
        <translation>runde Klammern gruppieren keine Bedingungen</translation>
    </message>
    <message>
        <source>use braces: not {{at(P, Place), open(Place)}}</source>
        <translation>verwenden Sie geschweifte: not {{at(P, Place), open(Place)}}</translation>
    </message>
    <message>
        <source>a name cannot have a hyphen</source>
        <translation>ein Name darf keinen Bindestrich enthalten</translation>
    </message>
    <message>
        <source>use _ in its place</source>
        <translation>verwenden Sie stattdessen _</translation>
    </message>
    <message>
        <source>a time is not written like this</source>
        <translation>so schreibt man keine Uhrzeit</translation>
    </message>
    <message>
        <source>compare hour with 10.5, or write clock(_, 10, 30)</source>
        <translation>vergleichen Sie hour mit 10.5 oder schreiben Sie clock(_, 10, 30)</translation>
    </message>
    <message>
        <source>a sign is missing between {} and {}</source>
        <translation>zwischen {} und {} fehlt ein Rechenzeichen</translation>
    </message>
    <message>
        <source>times are in seconds; multiply with *, as in 10 * minutes</source>
        <translation>Zeiten gelten in Sekunden; multiplizieren Sie mit *, etwa 10 * minutes</translation>
    </message>
    <message>
        <source>a number cannot begin with a point</source>
        <translation>eine Zahl darf nicht mit einem Punkt beginnen</translation>
    </message>
    <message>
        <source>put 0 before it</source>
        <translation>setzen Sie 0 davor</translation>
    </message>
    <message>
        <source>comparisons cannot be chained</source>
        <translation>Vergleiche lassen sich nicht verketten</translation>
    </message>
    <message>
        <source>write two conditions: 1 &lt; N, N &lt; 5</source>
        <translation>schreiben Sie zwei Bedingungen: 1 &lt; N, N &lt; 5</translation>
    </message>
    <message>
        <source>the rules are longer than {} bytes</source>
        <translation>die Regeln sind länger als {} Byte</translation>
    </message>
    <message>
        <source>move their facts to a CSV table</source>
        <translation>verschieben Sie ihre Fakten in eine CSV-Tabelle</translation>
    </message>
    <message>
        <source>this is not UTF-8</source>
        <translation>das ist kein UTF-8</translation>
    </message>
    <message>
        <source>type it again</source>
        <translation>tippen Sie es neu</translation>
    </message>
    <message>
        <source>brackets are nested more than {} deep</source>
        <translation>Klammern sind tiefer als {} Ebenen verschachtelt</translation>
    </message>
    <message>
        <source>{} has grown past {} rows</source>
        <translation>{} ist auf über {} Zeilen angewachsen</translation>
    </message>
    <message>
        <source>add a condition that bounds it, or remove old rows</source>
        <translation>ergänzen Sie eine begrenzende Bedingung oder entfernen Sie alte Zeilen</translation>
    </message>
    <message>
        <source>{} has not settled after {} rounds</source>
        <translation>{} ist nach {} Runden nicht zur Ruhe gekommen</translation>
    </message>
    <message>
        <source>add a condition that bounds it</source>
        <translation>ergänzen Sie eine begrenzende Bedingung</translation>
    </message>
    <message>
        <source>{} tries more than {} combinations in one tick</source>
        <translation>{} probiert in einem Takt mehr als {} Kombinationen</translation>
    </message>
    <message>
        <source>link its conditions by their variables, or let a queue spread the work over several ticks</source>
        <translation>verknüpfen Sie die Bedingungen über ihre Variablen oder verteilen Sie die Arbeit mit einer Warteschlange auf mehrere Takte</translation>
    </message>
    <message>
        <source>a name lacks its closing quote</source>
        <translation>einem Namen fehlt das schließende Anführungszeichen</translation>
    </message>
    <message>
        <source>after &quot;{}&quot; give a number from {} to {}</source>
        <translation>nennen Sie nach „{}“ eine Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>after &quot;{}&quot; give a whole number from 0 to {}</source>
        <translation>nennen Sie nach „{}“ eine ganze Zahl von 0 bis {}</translation>
    </message>
    <message>
        <source>after &quot;{}&quot; give two numbers, as in &quot;{} {}&quot;</source>
        <translation>nennen Sie nach „{}“ zwei Zahlen, etwa „{} {}“</translation>
    </message>
    <message>
        <source>there is no edit &quot;{}&quot;; {}</source>
        <translation>es gibt keinen Eingriff „{}“; {}</translation>
    </message>
    <message>
        <source>give two different hours; &quot;hours 0-24&quot; is always open</source>
        <translation>nennen Sie zwei verschiedene Stunden; „hours 0-24“ heißt immer geöffnet</translation>
    </message>
    <message>
        <source>{}; write it as &quot;{} {}&quot;</source>
        <translation>{}; schreiben Sie „{} {}“</translation>
    </message>
    <message>
        <source>&quot;{}&quot; has no place there</source>
        <translation>„{}“ gehört dort nicht hin</translation>
    </message>
    <message>
        <source>it names no kind of place</source>
        <translation>es ist kein Ortstyp genannt</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is missing</source>
        <translation>„{}“ fehlt</translation>
    </message>
    <message>
        <source>new grounds need both &quot;from&quot; and &quot;to&quot;</source>
        <translation>ein neues Grundstück braucht „from“ und „to“</translation>
    </message>
    <message>
        <source>it changes nothing</source>
        <translation>das ändert nichts</translation>
    </message>
    <message>
        <source>it would end before it began; make &quot;until&quot; later than &quot;since&quot;</source>
        <translation>das Ende läge vor dem Beginn; setzen Sie „until“ später als „since“</translation>
    </message>
    <message>
        <source>edit {}, &quot;{}&quot;: {}</source>
        <translation>Eingriff {}, „{}“: {}</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>How many at once can do what it offers; 0 for any number. Lowering it turns nobody out.</source>
        <translation>Wie viele das Angebot zugleich nutzen können; 0 für beliebig viele. Beim Senken muss niemand gehen.</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>Längste Schlange</translation>
    </message>
    <message>
        <source>People balk at a line of this many. At 0 nobody waits.</source>
        <translation>Bei so vielen Wartenden stellt sich niemand mehr an. Bei 0 wartet niemand.</translation>
    </message>
    <message>
        <source>Takes reservations</source>
        <translation>Reservierbar</translation>
    </message>
    <message>
        <source>Someone who sets off for it has a seat kept for them, if one is free.</source>
        <translation>Wer dorthin aufbricht, bekommt einen Platz reserviert, falls einer frei ist.</translation>
    </message>
    <message>
        <source>Service time</source>
        <translation>Bedienzeit</translation>
    </message>
    <message>
        <source>How long a customer keeps a seat; 0 for as long as they like.</source>
        <translation>Wie lange ein Gast einen Platz belegt; 0 für beliebig lange.</translation>
    </message>
    <message>
        <source>Service times are</source>
        <translation>Bedienzeiten sind</translation>
    </message>
    <message>
        <source>fixed: all the same. random: exponential, with the service time as their mean.</source>
        <translation>fest: alle gleich. zufällig: exponentialverteilt, mit der Bedienzeit als Mittelwert.</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>fest</translation>
    </message>
    <message>
        <source>random</source>
        <translation>zufällig</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>What a customer pays for a visit.</source>
        <translation>Was ein Gast für einen Besuch zahlt.</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>What its tenant pays each midnight. A home pays while someone lives there.</source>
        <translation>Was der Mieter jede Mitternacht zahlt. Eine Wohnung zahlt, solange sie bewohnt ist.</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>pro Tag</translation>
    </message>
    <message>
        <source>Closes after</source>
        <translation>Schließt nach</translation>
    </message>
    <message>
        <source>A public place closes after this many days without a customer; 0 for never.</source>
        <translation>Ein öffentlicher Ort schließt nach so vielen Tagen ohne Gast; 0 für nie.</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Abnutzung</translation>
    </message>
    <message>
        <source>What each visit adds to its wear, which runs from 0 to 1.</source>
        <translation>Was jeder Besuch zur Abnutzung beiträgt, die von 0 bis 1 reicht.</translation>
    </message>
    <message>
        <source>a visit</source>
        <translation>je Besuch</translation>
    </message>
    <message>
        <source>Ask for repair at</source>
        <translation>Reparatur ab</translation>
    </message>
    <message>
        <source>The wear at which a place sends a repair request.</source>
        <translation>Die Abnutzung, bei der ein Ort einen Reparaturauftrag erteilt.</translation>
    </message>
    <message>
        <source>Run down at</source>
        <translation>Verwahrlost ab</translation>
    </message>
    <message>
        <source>The wear at which a place upsets those who work or live there.</source>
        <translation>Die Abnutzung, bei der ein Ort alle verärgert, die dort arbeiten oder wohnen.</translation>
    </message>
    <message>
        <source>Vacant for</source>
        <translation>Leerstand</translation>
    </message>
    <message>
        <source>How long it takes to find a new tenant for a place, or a newcomer for someone who has moved out.</source>
        <translation>Wie lange es dauert, bis ein Ort neu vermietet ist oder auf einen Wegzug ein Zuzug folgt.</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>Eingeschaltet</translation>
    </message>
    <message>
        <source>Whether people mind what goes wrong. Happiness starts at 1, and each cause takes its weight off.</source>
        <translation>Ob es die Leute stört, wenn etwas schiefgeht. Die Zufriedenheit beginnt bei 1, und jede Ursache zieht ihr Gewicht ab.</translation>
    </message>
    <message>
        <source>Nowhere to go</source>
        <translation>Kein passender Ort</translation>
    </message>
    <message>
        <source>Finding no place to eat, or for whatever else they set out to do.</source>
        <translation>Keinen Ort zum Essen oder für ein anderes Vorhaben finden.</translation>
    </message>
    <message>
        <source>A long line</source>
        <translation>Lange Schlange</translation>
    </message>
    <message>
        <source>Getting no seat, or waiting too long for one.</source>
        <translation>Keinen Platz bekommen oder zu lange darauf warten.</translation>
    </message>
    <message>
        <source>A line is long after</source>
        <translation>Schlange stört ab</translation>
    </message>
    <message>
        <source>The wait for a seat that nobody minds.</source>
        <translation>Die Wartezeit auf einen Platz, die niemanden stört.</translation>
    </message>
    <message>
        <source>Too many stairs</source>
        <translation>Zu viele Treppen</translation>
    </message>
    <message>
        <source>Each floor of stairs, up or down, past those that nobody minds.</source>
        <translation>Jede Etage treppauf oder treppab über das hinaus, was niemanden stört.</translation>
    </message>
    <message>
        <source>a floor</source>
        <translation>je Etage</translation>
    </message>
    <message>
        <source>Stairs are many after</source>
        <translation>Treppen stören ab</translation>
    </message>
    <message>
        <source>The stairs in one go that nobody minds.</source>
        <translation>Die Etagen am Stück, die auf der Treppe niemanden stören.</translation>
    </message>
    <message>
        <source>floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>A long wait for a lift</source>
        <translation>Warten am Aufzug</translation>
    </message>
    <message>
        <source>Each minute of waiting for a lift past those that nobody minds.</source>
        <translation>Jede Minute Warten auf den Aufzug über das hinaus, was niemanden stört.</translation>
    </message>
    <message>
        <source>a minute</source>
        <translation>je Minute</translation>
    </message>
    <message>
        <source>A lift is late after</source>
        <translation>Warten stört ab</translation>
    </message>
    <message>
        <source>The wait for a lift that nobody minds.</source>
        <translation>Die Wartezeit auf einen Aufzug, die niemanden stört.</translation>
    </message>
    <message>
        <source>A run-down place</source>
        <translation>Verwahrloster Ort</translation>
    </message>
    <message>
        <source>Each time that someone settles down at their workplace or home while it is run down.</source>
        <translation>Jedes Mal, wenn sich jemand in seiner verwahrlosten Arbeitsstätte oder Wohnung niederlässt.</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>Erholung</translation>
    </message>
    <message>
        <source>What a day on which nothing upsets them gives back.</source>
        <translation>Was ein Tag ohne Ärger zurückgibt.</translation>
    </message>
    <message>
        <source>Unhappy below</source>
        <translation>Unzufrieden unter</translation>
    </message>
    <message>
        <source>The happiness under which someone counts as unhappy.</source>
        <translation>Die Zufriedenheit, unter der jemand als unzufrieden gilt.</translation>
    </message>
    <message>
        <source>Leave after</source>
        <translation>Wegzug nach</translation>
    </message>
    <message>
        <source>A resident moves out after this many unhappy midnights in a row, and so does a workplace whose workers are unhappy on average; 0 for never.</source>
        <translation>Wer so oft in Folge um Mitternacht unzufrieden ist, zieht weg, ebenso ein Büro mit im Mittel unzufriedener Belegschaft; 0 für nie.</translation>
    </message>
    <message>
        <source>per hour</source>
        <translation>pro Stunde</translation>
    </message>
    <message>
        <source>o&apos;clock</source>
        <translation>Uhr</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>A need that is switched off rests at 0, and nobody acts on it.</source>
        <translation>Ein ausgeschaltetes Bedürfnis bleibt bei 0, und niemand handelt danach.</translation>
    </message>
    <message>
        <source>Relieved by</source>
        <translation>Gelindert durch</translation>
    </message>
    <message>
        <source>Its own activity. Others can relieve or worsen it too.</source>
        <translation>Seine eigene Aktivität. Auch andere können es lindern oder verstärken.</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>Anstieg</translation>
    </message>
    <message>
        <source>How fast it grows, also while it is being relieved.</source>
        <translation>Wie schnell es steigt, auch während es gelindert wird.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwelle</translation>
    </message>
    <message>
        <source>The level past which its activity is on offer.</source>
        <translation>Der Stand, ab dem seine Aktivität zur Wahl steht.</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>Linderung</translation>
    </message>
    <message>
        <source>How fast its own activity brings it down.</source>
        <translation>Wie schnell seine eigene Aktivität es senkt.</translation>
    </message>
    <message>
        <source>Grows between</source>
        <translation>Steigt zwischen</translation>
    </message>
    <message>
        <source>The part of the day in which it grows.</source>
        <translation>Der Teil des Tages, in dem es steigt.</translation>
    </message>
    <message>
        <source>Body clock</source>
        <translation>Innere Uhr</translation>
    </message>
    <message>
        <source>Growth is multiplied by 1 − this × the sun&apos;s height, so a positive value speeds it at night.</source>
        <translation>Der Anstieg wird mit 1 − Wert × Sonnenhöhe multipliziert; ein positiver Wert beschleunigt ihn also nachts.</translation>
    </message>
    <message>
        <source>Growth over the day</source>
        <translation>Anstieg über den Tag</translation>
    </message>
    <message>
        <source>What growth is multiplied by at each hour.</source>
        <translation>Der Faktor für den Anstieg zu jeder Stunde.</translation>
    </message>
    <message>
        <source>Threshold over the day</source>
        <translation>Schwelle über den Tag</translation>
    </message>
    <message>
        <source>What the threshold is multiplied by at each hour.</source>
        <translation>Der Faktor für die Schwelle zu jeder Stunde.</translation>
    </message>
    <message>
        <source>Starts between</source>
        <translation>Beginnt zwischen</translation>
    </message>
    <message>
        <source>The range from which each person&apos;s first level is drawn.</source>
        <translation>Der Bereich, aus dem der Anfangsstand jeder Person gezogen wird.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Its colour in the view, the table and the charts. Empty picks one.</source>
        <translation>Die Farbe in Ansicht, Tabelle und Diagrammen. Leer: automatisch.</translation>
    </message>
    <message>
        <source>Set off to …</source>
        <translation>Brach auf zu …</translation>
    </message>
    <message>
        <source>Completes &quot;set off to …&quot;. Empty uses its name.</source>
        <translation>Nennt in Sätzen das Vorhaben, zu dem jemand aufbricht. Leer: der Name.</translation>
    </message>
    <message>
        <source>Started …</source>
        <translation>Begann …</translation>
    </message>
    <message>
        <source>Completes &quot;started …&quot;. Empty uses its name.</source>
        <translation>Ergänzt „begann …“. Leer: der Name.</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>Schlafend</translation>
    </message>
    <message>
        <source>People who do it leave the lights off.</source>
        <translation>Wer das tut, lässt das Licht aus.</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>What its appeal is multiplied by in a score.</source>
        <translation>Der Faktor, mit dem ihr Reiz in die Bewertung eingeht.</translation>
    </message>
    <message>
        <source>Also relieves (+) or worsens (−)</source>
        <translation>Lindert (+) oder verstärkt (−) auch</translation>
    </message>
    <message>
        <source>How fast it brings a need down, on top of that need&apos;s own relief. A negative rate worsens it.</source>
        <translation>Wie schnell sie ein Bedürfnis senkt, zusätzlich zu dessen eigener Linderung. Eine negative Rate verstärkt es.</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>Bietet</translation>
    </message>
    <message>
        <source>What people chiefly do there.</source>
        <translation>Was man dort hauptsächlich tut.</translation>
    </message>
    <message>
        <source>Also offers</source>
        <translation>Bietet auch</translation>
    </message>
    <message>
        <source>What else people can do there.</source>
        <translation>Was man dort sonst noch tun kann.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Geöffnet</translation>
    </message>
    <message>
        <source>Its opening hours. People set off only if it will be open when they arrive, and stop when it closes.</source>
        <translation>Die Öffnungszeiten. Die Leute brechen nur auf, wenn bei Ankunft geöffnet ist, und hören bei Schließung auf.</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Anyone may use a public place. Each person has one home and one workplace, and uses no other. At a gate, such as a station, people are out of the city.</source>
        <translation>Öffentliche Orte stehen allen offen. Jede Person hat eine Wohnung und eine Arbeitsstätte und nutzt keine andere. An einem Tor, etwa einem Bahnhof, ist man außerhalb der Stadt.</translation>
    </message>
    <message>
        <source>public</source>
        <translation>öffentlich</translation>
    </message>
    <message>
        <source>home</source>
        <translation>Wohnung</translation>
    </message>
    <message>
        <source>workplace</source>
        <translation>Arbeitsstätte</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>Tor</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Bauform</translation>
    </message>
    <message>
        <source>A block holds eight houses, shops, stalls or toilets, one or four towers, or one of any other form.</source>
        <translation>Ein Block fasst acht Häuser, Läden, Stände oder Toiletten, ein oder vier Hochhäuser oder einen Ort jeder anderen Bauform.</translation>
    </message>
    <message>
        <source>house</source>
        <translation>Haus</translation>
    </message>
    <message>
        <source>shop</source>
        <translation>Laden</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>Hochhaus</translation>
    </message>
    <message>
        <source>park</source>
        <translation>Park</translation>
    </message>
    <message>
        <source>waterfront</source>
        <translation>Ufer</translation>
    </message>
    <message>
        <source>car_park</source>
        <translation>Parkplatz</translation>
    </message>
    <message>
        <source>hall</source>
        <translation>Halle</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>ride</source>
        <translation>Fahrgeschäft</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>Bühne</translation>
    </message>
    <message>
        <source>toilets</source>
        <translation>Toiletten</translation>
    </message>
    <message>
        <source>entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>The range of its buildings&apos; heights. The tallest stand nearest the centre.</source>
        <translation>Der Bereich der Gebäudehöhen. Die höchsten stehen dem Zentrum am nächsten.</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>In the centre</source>
        <translation>Im Zentrum</translation>
    </message>
    <message>
        <source>Its weight in the draw for each block of the centre.</source>
        <translation>Das Gewicht bei der Auslosung jedes Blocks im Zentrum.</translation>
    </message>
    <message>
        <source>In the ring</source>
        <translation>Im Ring</translation>
    </message>
    <message>
        <source>Its weight in the ring round the centre.</source>
        <translation>Das Gewicht im Ring um das Zentrum.</translation>
    </message>
    <message>
        <source>In the outskirts</source>
        <translation>Am Stadtrand</translation>
    </message>
    <message>
        <source>Its weight in the outskirts.</source>
        <translation>Das Gewicht am Stadtrand.</translation>
    </message>
    <message>
        <source>By the river</source>
        <translation>Am Fluss</translation>
    </message>
    <message>
        <source>Its weight in the column of blocks along the river, or on an island along the shore.</source>
        <translation>Das Gewicht in der Blockreihe am Fluss oder, auf einer Insel, an der Küste.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Namen</translation>
    </message>
    <message>
        <source>Last words for its places&apos; names, as in &quot;Harbour Noodles&quot;. With none, a place goes by its address.</source>
        <translation>Letzte Wörter für die Namen der Orte, wie in „Harbour Noodles“. Ohne sie heißt ein Ort nach seiner Adresse.</translation>
    </message>
    <message>
        <source>Share of the people</source>
        <translation>Anteil der Personen</translation>
    </message>
    <message>
        <source>The share of the people who belong to it. Those whom the groups leave over belong to none.</source>
        <translation>Der Anteil der Personen, die dazugehören. Wer übrig bleibt, gehört zu keiner Gruppe.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Denkweise</translation>
    </message>
    <message>
        <source>How its people decide. same: as people.head says.</source>
        <translation>Wie ihre Mitglieder entscheiden. wie alle: gemäß people.head.</translation>
    </message>
    <message>
        <source>same</source>
        <translation>wie alle</translation>
    </message>
    <message>
        <source>needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>timetable</source>
        <translation>Stundenplan</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>What its people follow under the routine head.</source>
        <translation>Wonach sich ihre Mitglieder bei der Denkweise „Routine“ richten.</translation>
    </message>
    <message>
        <source>everyone&apos;s</source>
        <translation>wie alle</translation>
    </message>
    <message>
        <source>Live at</source>
        <translation>Wohnen in</translation>
    </message>
    <message>
        <source>The kind of place that its people live at. Those who live at a gate commute from outside the city.</source>
        <translation>Der Ortstyp, in dem ihre Mitglieder wohnen. Wer an einem Tor wohnt, pendelt von außerhalb.</translation>
    </message>
    <message>
        <source>any home</source>
        <translation>beliebige Wohnung</translation>
    </message>
    <message>
        <source>Work at</source>
        <translation>Arbeiten in</translation>
    </message>
    <message>
        <source>The kind of place that its people work at. If they live at that kind too, they work from home.</source>
        <translation>Der Ortstyp, in dem ihre Mitglieder arbeiten. Wohnen sie auch in diesem Typ, arbeiten sie zu Hause.</translation>
    </message>
    <message>
        <source>any workplace</source>
        <translation>beliebige Arbeitsstätte</translation>
    </message>
    <message>
        <source>Start outside</source>
        <translation>Start außerhalb</translation>
    </message>
    <message>
        <source>Its people start outside the city, and come in only when a rule says so.</source>
        <translation>Ihre Mitglieder beginnen außerhalb der Stadt und kommen nur herein, wenn eine Regel es sagt.</translation>
    </message>
    <message>
        <source>Day shifted by</source>
        <translation>Tag versetzt um</translation>
    </message>
    <message>
        <source>How much later its people&apos;s day runs: the needs&apos; hours, body clocks and curves, and the timetable or schedule. Night workers have 12.</source>
        <translation>Um wie viel später der Tag ihrer Mitglieder abläuft: Zeiten, innere Uhren und Kurven der Bedürfnisse sowie Stunden- oder Zeitplan. Nachtarbeiter haben 12.</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>What a need&apos;s growth is multiplied by for its people.</source>
        <translation>Der Faktor für den Anstieg eines Bedürfnisses bei ihren Mitgliedern.</translation>
    </message>
    <message>
        <source>What every activity&apos;s effect on a need is multiplied by for its people.</source>
        <translation>Der Faktor für die Wirkung jeder Aktivität auf ein Bedürfnis bei ihren Mitgliedern.</translation>
    </message>
    <message>
        <source>What a need&apos;s threshold is multiplied by for its people.</source>
        <translation>Der Faktor für die Schwelle eines Bedürfnisses bei ihren Mitgliedern.</translation>
    </message>
    <message>
        <source>What an activity&apos;s weight is multiplied by for its people.</source>
        <translation>Der Faktor für das Gewicht einer Aktivität bei ihren Mitgliedern.</translation>
    </message>
    <message>
        <source>Lies between</source>
        <translation>Liegt zwischen</translation>
    </message>
    <message>
        <source>The range from which each person&apos;s strength of it is drawn.</source>
        <translation>Der Bereich, aus dem die Ausprägung bei jeder Person gezogen wird.</translation>
    </message>
    <message>
        <source>Sways toward (+) or from (−)</source>
        <translation>Begünstigt (+) oder hemmt (−)</translation>
    </message>
    <message>
        <source>An activity&apos;s weight is multiplied by 1 + this at full strength, by 1 at half, and by 1 − this at none.</source>
        <translation>Das Gewicht einer Aktivität wird bei voller Ausprägung mit 1 + Wert multipliziert, bei halber mit 1 und ohne mit 1 − Wert.</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>The activity whose score it is part of.</source>
        <translation>Die Aktivität, in deren Bewertung es eingeht.</translation>
    </message>
    <message>
        <source>every activity</source>
        <translation>jede Aktivität</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>What it reads, as a number from 0 to 1: a need, the time of the walk, the hour, a trait, the time since the person last did the activity at that place or anywhere, or the wait for a seat.</source>
        <translation>Was es liest, als Zahl von 0 bis 1: ein Bedürfnis, die Gehzeit, die Uhrzeit, ein Merkmal, die Zeit seit der letzten Ausübung der Aktivität an diesem Ort oder irgendwo, oder die Wartezeit auf einen Platz.</translation>
    </message>
    <message>
        <source>need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>travel_time</source>
        <translation>Gehzeit</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>since_visit</source>
        <translation>seit Besuch</translation>
    </message>
    <message>
        <source>since_activity</source>
        <translation>seit Aktivität</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>The need whose level it reads.</source>
        <translation>Das Bedürfnis, dessen Stand es liest.</translation>
    </message>
    <message>
        <source>the activity&apos;s own</source>
        <translation>das der Aktivität</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>The trait whose strength it reads.</source>
        <translation>Das Merkmal, dessen Ausprägung es liest.</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>Horizont</translation>
    </message>
    <message>
        <source>The time at which the input reaches 1.</source>
        <translation>Die Zeit, bei der die Eingabe 1 erreicht.</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>The shape that turns the input into a result, which is held within 0 and 1.</source>
        <translation>Die Form, die aus der Eingabe ein Ergebnis macht, begrenzt auf 0 bis 1.</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>linear</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>polynomial</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>logistisch</translation>
    </message>
    <message>
        <source>logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>Glocke</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>Sinus</translation>
    </message>
    <message>
        <source>points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Steigung</translation>
    </message>
    <message>
        <source>What the shape is multiplied by. With −1, and shifted up by 1, it is turned over.</source>
        <translation>Der Faktor für die Form. Mit −1 und um 1 nach oben verschoben wird sie gespiegelt.</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>Exponent</translation>
    </message>
    <message>
        <source>A polynomial&apos;s power, a sine&apos;s number of waves, or how sharp the other shapes are.</source>
        <translation>Der Grad eines Polynoms, die Wellenzahl eines Sinus oder die Steilheit der anderen Formen.</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>Nach rechts</translation>
    </message>
    <message>
        <source>How far the shape is moved along the input.</source>
        <translation>Wie weit die Form entlang der Eingabe verschoben wird.</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>What is added to the result.</source>
        <translation>Was zum Ergebnis addiert wird.</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>The points of a drawn curve. It is level before the first and after the last.</source>
        <translation>Die Punkte einer gezeichneten Kurve. Vor dem ersten und nach dem letzten verläuft sie waagerecht.</translation>
    </message>
    <message>
        <source>At</source>
        <translation>Um</translation>
    </message>
    <message>
        <source>When everyone with the timetable head sets off.</source>
        <translation>Wann alle mit der Denkweise „Stundenplan“ aufbrechen.</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>What they go and do, at the nearest place open to them.</source>
        <translation>Was sie tun, am nächsten Ort, der ihnen offensteht.</translation>
    </message>
    <message>
        <source>unknown key; {} takes a value and has no keys of its own</source>
        <translation>unbekannter Schlüssel; {} erwartet einen Wert und hat keine eigenen Schlüssel</translation>
    </message>
    <message>
        <source>this is a list of named tables; write [{}.NAME]</source>
        <translation>das ist eine Liste benannter Tabellen; schreiben Sie [{}.NAME]</translation>
    </message>
    <message>
        <source>this has a value for each name; write {}.NAME = VALUE</source>
        <translation>hier gibt es je Namen einen Wert; schreiben Sie {}.NAME = WERT</translation>
    </message>
    <message>
        <source>this is a table, not a value; set one of its keys: {}</source>
        <translation>das ist eine Tabelle, kein Wert; setzen Sie einen ihrer Schlüssel: {}</translation>
    </message>
    <message>
        <source>unknown key; did you mean {}?</source>
        <translation>unbekannter Schlüssel; meinten Sie {}?</translation>
    </message>
    <message>
        <source>unknown key; a scenario takes {}</source>
        <translation>unbekannter Schlüssel; ein Szenario kennt {}</translation>
    </message>
    <message>
        <source>unknown key; {} takes {}</source>
        <translation>unbekannter Schlüssel; {} kennt {}</translation>
    </message>
    <message>
        <source>there is no {} &quot;{}&quot;; {}</source>
        <translation>{} „{}“ gibt es nicht; {}</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>Breitengrad</translation>
    </message>
    <message>
        <source>Where exports put the centre of a generated city; south is negative. A map has its own place.</source>
        <translation>Wo Exporte die Mitte einer generierten Stadt verorten; Süden ist negativ. Eine Karte hat ihre eigene Lage.</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>Längengrad</translation>
    </message>
    <message>
        <source>Where exports put the centre of a generated city; west is negative.</source>
        <translation>Wo Exporte die Mitte einer generierten Stadt verorten; Westen ist negativ.</translation>
    </message>
    <message>
        <source>Tags on a map</source>
        <translation>Tags auf Karten</translation>
    </message>
    <message>
        <source>What counts as such a place on a map: OpenStreetMap tags such as amenity=cafe, or shop=* for any value.</source>
        <translation>Was auf einer Karte als solcher Ort gilt: OpenStreetMap-Tags wie amenity=cafe, oder shop=* für jeden Wert.</translation>
    </message>
    <message>
        <source>Least on a map</source>
        <translation>Minimum auf Karten</translation>
    </message>
    <message>
        <source>If a map has fewer such places, other buildings are given this use as well.</source>
        <translation>Hat eine Karte weniger solche Orte, erhalten andere Gebäude diese Nutzung zusätzlich.</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a tag; write it like amenity=cafe, or shop=* for any value</source>
        <translation>„{}“ ist kein OSM-Tag; schreiben Sie etwa amenity=cafe, oder shop=* für jeden Wert</translation>
    </message>
    <message>
        <source>name an OpenStreetMap extract; importing one makes a whole scenario for it</source>
        <translation>nennen Sie einen OpenStreetMap-Auszug; der Import erzeugt dazu ein ganzes Szenario</translation>
    </message>
    <message>
        <source>no kind of place has tags, so nothing on the map would have a use; importing the map makes a scenario that has them</source>
        <translation>kein Ortstyp hat Tags, also hätte nichts auf der Karte eine Nutzung; der Import der Karte erzeugt ein Szenario mit Tags</translation>
    </message>
    <message>
        <source>a map has its own buildings, and no towers with floors; use 0</source>
        <translation>eine Karte hat eigene Gebäude und keine Hochhäuser mit Etagen; verwenden Sie 0</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true oder false</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <translation>eine ganze Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <translation>eine Zahl von {} bis {}</translation>
    </message>
    <message>
        <source>text in quotes, of at most {} bytes</source>
        <translation>Text in Anführungszeichen, höchstens {} Byte</translation>
    </message>
    <message>
        <source>text between &apos;&apos;&apos; and &apos;&apos;&apos;, of at most {} bytes</source>
        <translation>Text zwischen &apos;&apos;&apos; und &apos;&apos;&apos;, höchstens {} Byte</translation>
    </message>
    <message>
        <source>a name from [{}], or &quot;&quot; for {}</source>
        <translation>ein Name aus [{}], oder &quot;&quot; für „{}“</translation>
    </message>
    <message>
        <source>a colour such as &quot;#19c3e8&quot;</source>
        <translation>eine Farbe wie &quot;#19c3e8&quot;</translation>
    </message>
    <message>
        <source>[low, high], both from {} to {}</source>
        <translation>[min, max], beide von {} bis {}</translation>
    </message>
    <message>
        <source>two different hours from 0 to 24, such as [6, 16] or [22, 6]</source>
        <translation>zwei verschiedene Stunden von 0 bis 24, etwa [6, 16] oder [22, 6]</translation>
    </message>
    <message>
        <source>a list of at most {} short texts, such as [&quot;Gym&quot;, &quot;Club&quot;]</source>
        <translation>eine Liste von höchstens {} kurzen Texten, etwa [&quot;Gym&quot;, &quot;Club&quot;]</translation>
    </message>
    <message>
        <source>a list of at most {} steps, such as [&quot;go job&quot;, &quot;do work&quot;]</source>
        <translation>eine Liste von höchstens {} Schritten, etwa [&quot;go job&quot;, &quot;do work&quot;]</translation>
    </message>
    <message>
        <source>a list of at most {} edits, such as [&quot;close street at 20,40&quot;]</source>
        <translation>eine Liste von höchstens {} Eingriffen, etwa [&quot;close street at 20,40&quot;]</translation>
    </message>
    <message>
        <source>a list of days from &quot;mon&quot; to &quot;sun&quot;, such as [&quot;sat&quot;, &quot;sun&quot;]</source>
        <translation>eine Liste von Tagen von &quot;mon&quot; bis &quot;sun&quot;, etwa [&quot;sat&quot;, &quot;sun&quot;]</translation>
    </message>
    <message>
        <source>at most {} pairs of a rising hour and a factor from {} to {}, such as [[6, 0.5], [18, 1.5]]</source>
        <translation>höchstens {} Paare aus aufsteigender Stunde und einem Faktor von {} bis {}, etwa [[6, 0.5], [18, 1.5]]</translation>
    </message>
    <message>
        <source>1 to {} pairs of a rising input and a result, all from 0 to 1, such as [[0, 0], [0.5, 1]]</source>
        <translation>1 bis {} Paare aus aufsteigender Eingabe und Ergebnis, alle von 0 bis 1, etwa [[0, 0], [0.5, 1]]</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>kind of place</source>
        <translation>Ortstyp</translation>
    </message>
    <message>
        <source>group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>consideration</source>
        <translation>Kriterium</translation>
    </message>
    <message>
        <source>line of the timetable</source>
        <translation>Stundenplanzeile</translation>
    </message>
    <message>
        <source>script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>span</source>
        <translation>Zeitblock</translation>
    </message>
    <message>
        <source>one-off</source>
        <translation>Termin</translation>
    </message>
    <message>
        <source>set of floors</source>
        <translation>Etagengruppe</translation>
    </message>
    <message>
        <source>connector</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>the script &quot;{}&quot; would run itself; use &quot;repeat&quot; for a loop</source>
        <translation>das Skript „{}“ würde sich selbst aufrufen; verwenden Sie „repeat“ für eine Schleife</translation>
    </message>
    <message>
        <source>step {}, &quot;{}&quot;: {}</source>
        <translation>Schritt {}, „{}“: {}</translation>
    </message>
    <message>
        <source>&quot;reserve&quot; must come just before &quot;go&quot;</source>
        <translation>„reserve“ muss direkt vor „go“ stehen</translation>
    </message>
    <message>
        <source>the script is too long with those that it runs; the limit is {} steps</source>
        <translation>das Skript ist mit den aufgerufenen Skripten zu lang; erlaubt sind {} Schritte</translation>
    </message>
    <message>
        <source>nobody would get past the &quot;repeat&quot; before it</source>
        <translation>niemand käme am „repeat“ davor vorbei</translation>
    </message>
    <message>
        <source>the loop would take no time; put a &quot;do&quot; of at least a minute into it</source>
        <translation>die Schleife würde keine Zeit kosten; fügen Sie ein „do“ von mindestens einer Minute ein</translation>
    </message>
    <message>
        <source>{} is from a newer Workaday; this one reads format {}</source>
        <translation>{} stammt von einem neueren Workaday; dieses liest Format {}</translation>
    </message>
    <message>
        <source>use format = {}</source>
        <translation>verwenden Sie format = {}</translation>
    </message>
    <message>
        <source>use &quot;{}&quot; or &quot;empty&quot;</source>
        <translation>verwenden Sie &quot;{}&quot; oder &quot;empty&quot;</translation>
    </message>
    <message>
        <source>use true or false</source>
        <translation>verwenden Sie true oder false</translation>
    </message>
    <message>
        <source>use the name that it has had so far, in quotes</source>
        <translation>verwenden Sie den bisherigen Namen, in Anführungszeichen</translation>
    </message>
    <message>
        <source>the new {} &quot;{}&quot; must name its {}: {}</source>
        <translation>{} „{}“ ist neu und braucht eine Angabe für {}: {}</translation>
    </message>
    <message>
        <source>the new {} &quot;{}&quot; must name its {}; or did you mean {}.{}?</source>
        <translation>{} „{}“ ist neu und braucht eine Angabe für {}; oder meinten Sie {}.{}?</translation>
    </message>
    <message>
        <source>{}: no such file or example; name a TOML file, or the example {}</source>
        <translation>{}: weder Datei noch Beispiel; nennen Sie eine TOML-Datei oder das Beispiel {}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ohne</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>What someone does, in order.</source>
        <translation>Was jemand der Reihe nach tut.</translation>
    </message>
    <message>
        <source>Between spans</source>
        <translation>Zwischen Zeitblöcken</translation>
    </message>
    <message>
        <source>Whether people idle where no span covers the time, or follow their needs.</source>
        <translation>Ob die Leute untätig sind, wo kein Zeitblock gilt, oder ihren Bedürfnissen folgen.</translation>
    </message>
    <message>
        <source>The schedule that it is part of.</source>
        <translation>Der Zeitplan, zu dem er gehört.</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>When it begins and ends. It may wrap past midnight, and must not overlap another span.</source>
        <translation>Wann er beginnt und endet. Er darf über Mitternacht reichen, aber keinen anderen Zeitblock überlappen.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>The days on which it begins. Day 1 is a Monday.</source>
        <translation>Die Tage, an denen er beginnt. Tag 1 ist ein Montag.</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Spielraum</translation>
    </message>
    <message>
        <source>How much sooner or later it can begin, for each person and day.</source>
        <translation>Wie viel früher oder später er beginnen kann, je Person und Tag.</translation>
    </message>
    <message>
        <source>Free time</source>
        <translation>Freizeit</translation>
    </message>
    <message>
        <source>Hands the span over to the needs, whatever script or activity it names.</source>
        <translation>Überlässt den Zeitblock den Bedürfnissen, gleich welches Skript oder welche Aktivität er nennt.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>What people follow in it.</source>
        <translation>Wonach sich die Leute darin richten.</translation>
    </message>
    <message>
        <source>Or activity</source>
        <translation>Oder Aktivität</translation>
    </message>
    <message>
        <source>With no script: what they go and do, at the nearest place open to them.</source>
        <translation>Ohne Skript: was sie tun, am nächsten Ort, der ihnen offensteht.</translation>
    </message>
    <message>
        <source>When it interrupts the span, which goes on afterwards.</source>
        <translation>Wann er den Zeitblock unterbricht, der danach weitergeht.</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Wahrscheinlichkeit</translation>
    </message>
    <message>
        <source>The chance that someone does it on a day.</source>
        <translation>Die Chance, dass ihn jemand an einem Tag wahrnimmt.</translation>
    </message>
    <message>
        <source>The days on which it comes. Day 1 is a Monday.</source>
        <translation>Die Tage, an denen er ansteht. Tag 1 ist ein Montag.</translation>
    </message>
    <message>
        <source>How much sooner or later it can come, for each person and day.</source>
        <translation>Wie viel früher oder später er anstehen kann, je Person und Tag.</translation>
    </message>
    <message>
        <source>What people follow.</source>
        <translation>Wonach sich die Leute richten.</translation>
    </message>
    <message>
        <source>With no script: what they find a place for, queue for, do and pay for.</source>
        <translation>Ohne Skript: die Aktivität, für die sie einen Ort suchen, anstehen und bezahlen.</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Aufenthalt</translation>
    </message>
    <message>
        <source>How long they stay where neither the step nor the place&apos;s service time says.</source>
        <translation>Wie lange sie bleiben, wenn weder der Schritt noch die Bedienzeit des Orts es festlegt.</translation>
    </message>
    <message>
        <source>nobody can leave a city without a gate; build a kind of place whose role is gate, and which offers an activity for the time away</source>
        <translation>ohne Tor kann niemand die Stadt verlassen; bauen Sie einen Ortstyp mit der Rolle „Tor“ (gate), der eine Aktivität für die Abwesenheit anbietet</translation>
    </message>
    <message>
        <source>the script &quot;{}&quot; repeats, so the one-off &quot;{}&quot; would never end; give it to a span</source>
        <translation>das Skript „{}“ wiederholt sich, also würde der Termin „{}“ nie enden; geben Sie es einem Zeitblock</translation>
    </message>
    <message>
        <source>spans.{} and spans.{} overlap at {} on &quot;{}&quot;; shorten or move one of them</source>
        <translation>spans.{} und spans.{} überlappen sich um {} am Tag „{}“; kürzen oder verschieben Sie einen davon</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Rules that run once a second, and can send people places, change their needs, and let them in and out.</source>
        <translation>Regeln, die einmal pro Sekunde laufen und Personen an Orte schicken, ihre Bedürfnisse ändern und sie ein- und auslassen können.</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>A sentence on what the rules do with it.</source>
        <translation>Ein Satz dazu, was die Regeln damit tun.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Auswahlwerte</translation>
    </message>
    <message>
        <source>The words that it can be. With none, it is a number.</source>
        <translation>Die Wörter, die sie annehmen kann. Ohne solche ist sie eine Zahl.</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Which of its choices it is. Empty for the first.</source>
        <translation>Welcher der Auswahlwerte gilt. Leer: der erste.</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>What it is, if it has no choices.</source>
        <translation>Ihr Wert, wenn sie keine Auswahlwerte hat.</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>A CSV file in the scenario&apos;s folder, or below it, that is read when the scenario is opened.</source>
        <translation>Eine CSV-Datei im Ordner des Szenarios oder darunter, die beim Öffnen des Szenarios gelesen wird.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>The table as CSV, with a header. If it is stated, no file is read.</source>
        <translation>Die Tabelle als CSV, mit Kopfzeile. Ist sie angegeben, wird keine Datei gelesen.</translation>
    </message>
    <message>
        <source>cannot be &quot;{}&quot;; {}</source>
        <translation>darf nicht „{}“ sein; {}</translation>
    </message>
    <message>
        <source>the tables hold more than {} bytes together; use fewer rows</source>
        <translation>die Tabellen enthalten zusammen mehr als {} Byte; verwenden Sie weniger Zeilen</translation>
    </message>
    <message>
        <source>Everyone who is in the city.</source>
        <translation>Alle, die in der Stadt sind.</translation>
    </message>
    <message>
        <source>Those who are not, and can be let in.</source>
        <translation>Alle, die außerhalb sind und eingelassen werden können.</translation>
    </message>
    <message>
        <source>Where someone is, unless they are on their way.</source>
        <translation>Wo jemand ist, sofern nicht unterwegs.</translation>
    </message>
    <message>
        <source>Where someone is on their way to.</source>
        <translation>Wohin jemand unterwegs ist.</translation>
    </message>
    <message>
        <source>What someone is doing.</source>
        <translation>Was jemand gerade tut.</translation>
    </message>
    <message>
        <source>Someone whose need stands at 1, the most that it can.</source>
        <translation>Jemand, dessen Bedürfnis beim Höchststand 1 steht.</translation>
    </message>
    <message>
        <source>The group of anyone, inside or outside, who has one.</source>
        <translation>Die Gruppe jeder Person, die eine hat, ob in der Stadt oder außerhalb.</translation>
    </message>
    <message>
        <source>The home of anyone, inside or outside.</source>
        <translation>Die Wohnung jeder Person, ob in der Stadt oder außerhalb.</translation>
    </message>
    <message>
        <source>The workplace of anyone who has one.</source>
        <translation>Die Arbeitsstätte jeder Person, die eine hat.</translation>
    </message>
    <message>
        <source>Every place that can be reached.</source>
        <translation>Jeder erreichbare Ort.</translation>
    </message>
    <message>
        <source>What kind of place it is.</source>
        <translation>Von welchem Typ der Ort ist.</translation>
    </message>
    <message>
        <source>Its middle, in metres east and north.</source>
        <translation>Seine Mitte, in Metern nach Osten und Norden.</translation>
    </message>
    <message>
        <source>The floor that a unit of a tower is on.</source>
        <translation>Die Etage, auf der eine Einheit eines Hochhauses liegt.</translation>
    </message>
    <message>
        <source>What can be done there.</source>
        <translation>Was man dort tun kann.</translation>
    </message>
    <message>
        <source>What can be done there for a need, and how fast that brings it down, per hour.</source>
        <translation>Was man dort für ein Bedürfnis tun kann und wie stark es dadurch pro Stunde sinkt.</translation>
    </message>
    <message>
        <source>The places that are open now.</source>
        <translation>Die Orte, die jetzt geöffnet sind.</translation>
    </message>
    <message>
        <source>Every need that is switched on.</source>
        <translation>Jedes eingeschaltete Bedürfnis.</translation>
    </message>
    <message>
        <source>Every activity.</source>
        <translation>Jede Aktivität.</translation>
    </message>
    <message>
        <source>One row, which changes each minute.</source>
        <translation>Eine Zeile, die sich jede Minute ändert.</translation>
    </message>
    <message>
        <source>Those who have arrived in the last second.</source>
        <translation>Alle, die in der letzten Sekunde angekommen sind.</translation>
    </message>
    <message>
        <source>What was said to everyone at the last tick.</source>
        <translation>Was im letzten Takt zu allen gesagt wurde.</translation>
    </message>
    <message>
        <source>What was said to one listener at the last tick.</source>
        <translation>Was im letzten Takt zu einer einzelnen Person gesagt wurde.</translation>
    </message>
    <message>
        <source>While it holds, they go there and do that, whatever their head.</source>
        <translation>Solange es gilt, geht die Person dorthin und tut das, gleich mit welcher Denkweise.</translation>
    </message>
    <message>
        <source>Adds to a need, at each tick at which it holds. A negative amount relieves it.</source>
        <translation>Erhöht ein Bedürfnis in jedem Takt, in dem es gilt. Ein negativer Betrag lindert es.</translation>
    </message>
    <message>
        <source>Someone from outside comes in at that place, with fresh needs.</source>
        <translation>Jemand von außerhalb kommt an diesem Ort herein, mit frischen Bedürfnissen.</translation>
    </message>
    <message>
        <source>They leave the city from where they are.</source>
        <translation>Die Person verlässt die Stadt von dort, wo sie ist.</translation>
    </message>
    <message>
        <source>They say it to everyone, at each tick at which it holds.</source>
        <translation>Die Person sagt es zu allen, in jedem Takt, in dem es gilt.</translation>
    </message>
    <message>
        <source>They say it to one listener.</source>
        <translation>Die Person sagt es zu einer anderen.</translation>
    </message>
    <message>
        <source>Seconds since the midnight that begins day 1.</source>
        <translation>Sekunden seit der Mitternacht, mit der Tag 1 beginnt.</translation>
    </message>
    <message>
        <source>The time of day, in hours: 10.5 at half past ten.</source>
        <translation>Die Uhrzeit in Stunden: 10.5 um halb elf.</translation>
    </message>
    <message>
        <source>Its level now, from 0 (satisfied) to 1.</source>
        <translation>Der aktuelle Stand, von 0 (gestillt) bis 1.</translation>
    </message>
    <message>
        <source>The level past which their needs head would act on it.</source>
        <translation>Der Stand, ab dem die Denkweise „Bedürfnisse“ danach handeln würde.</translation>
    </message>
    <message>
        <source>Its strength in them, from 0 to 1.</source>
        <translation>Die Ausprägung bei der Person, von 0 bis 1.</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>Von 0 bis 1.</translation>
    </message>
    <message>
        <source>The shortest walk from door to door, in metres.</source>
        <translation>Der kürzeste Weg zu Fuß von Tür zu Tür, in Metern.</translation>
    </message>
    <message>
        <source>The straight line between their middles, in metres.</source>
        <translation>Die Luftlinie zwischen ihren Mitten, in Metern.</translation>
    </message>
    <message>
        <source>The seconds that they would take to walk there from where they are.</source>
        <translation>Die Sekunden, die die Person von ihrem Standort zu Fuß dorthin bräuchte.</translation>
    </message>
    <message>
        <source>The seconds of their walk to the nearest open place for it. Infinite if there is none.</source>
        <translation>Die Gehzeit in Sekunden zum nächsten geöffneten Ort dafür. Unendlich, wenn es keinen gibt.</translation>
    </message>
    <message>
        <source>The straight line between two people, in metres.</source>
        <translation>Die Luftlinie zwischen zwei Personen, in Metern.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>A sentence on what the scenario shows.</source>
        <translation>Ein Satz dazu, was das Szenario zeigt.</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Picks the city, the people and their luck. The same seed gives the same run.</source>
        <translation>Bestimmt die Stadt, die Leute und ihre Zufälle. Derselbe Seed ergibt denselben Lauf.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>When the run starts on day 1.</source>
        <translation>Wann der Lauf an Tag 1 beginnt.</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>Öffnet mit</translation>
    </message>
    <message>
        <source>The window opens the scenario at the nearest of its speeds to this. The window&apos;s 1× is 600.</source>
        <translation>Das Fenster öffnet das Szenario mit dem Tempo, das diesem am nächsten kommt. 1× im Fenster entspricht 600.</translation>
    </message>
    <message>
        <source>× real time</source>
        <translation>× Echtzeit</translation>
    </message>
    <message>
        <source>Opens after</source>
        <translation>Öffnet nach</translation>
    </message>
    <message>
        <source>The window runs this far ahead when it opens the scenario, so that the day is under way.</source>
        <translation>So weit spult das Fenster beim Öffnen des Szenarios vor, damit der Tag schon im Gang ist.</translation>
    </message>
    <message>
        <source>Memory for the record</source>
        <translation>Aufzeichnung im RAM</translation>
    </message>
    <message>
        <source>The memory that a run&apos;s record may use before its oldest events move to a temporary file.</source>
        <translation>Der Arbeitsspeicher, den die Aufzeichnung eines Laufs nutzen darf, bevor die ältesten Ereignisse in eine temporäre Datei wandern.</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Disk for the record</source>
        <translation>Aufzeichnung auf Platte</translation>
    </message>
    <message>
        <source>The room that temporary files may take before the record&apos;s oldest events are folded away.</source>
        <translation>Der Platz, den temporäre Dateien belegen dürfen, bevor die ältesten Ereignisse der Aufzeichnung verdichtet werden.</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>How the city is made. Land is empty but for a road round it.</source>
        <translation>Wie die Stadt entsteht. Land ist bis auf eine Ringstraße leer.</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>island</source>
        <translation>Insel</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>fairground</source>
        <translation>Festplatz</translation>
    </message>
    <message>
        <source>map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Blocks a side</source>
        <translation>Blöcke je Seite</translation>
    </message>
    <message>
        <source>The number of blocks along each side of the city.</source>
        <translation>Die Zahl der Blöcke an jeder Seite der Stadt.</translation>
    </message>
    <message>
        <source>Chunks a side</source>
        <translation>Sektoren je Seite</translation>
    </message>
    <message>
        <source>The island&apos;s size. A chunk is 16 × 16 tiles of 20 m.</source>
        <translation>Die Größe der Insel. Ein Sektor hat 16 × 16 Kacheln zu 20 m.</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>Verzweigung</translation>
    </message>
    <message>
        <source>The chance that a road leaves the first road, at each side every three tiles. Each new road has half its parent&apos;s.</source>
        <translation>Die Chance, dass von der ersten Straße eine abzweigt, je Seite alle drei Kacheln. Jede neue Straße erbt die halbe Chance.</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>Stände</translation>
    </message>
    <message>
        <source>How many stalls, rides, stages and other public places the fairground has.</source>
        <translation>Wie viele Stände, Fahrgeschäfte, Bühnen und andere öffentliche Orte der Festplatz hat.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>An OpenStreetMap extract: .osm, .osm.gz, .osm.bz2 or .osm.pbf. A relative path starts at the scenario&apos;s folder.</source>
        <translation>Ein OpenStreetMap-Auszug: .osm, .osm.gz, .osm.bz2 oder .osm.pbf. Ein relativer Pfad beginnt im Ordner des Szenarios.</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>West bis Ost</translation>
    </message>
    <message>
        <source>The map is cropped to these longitudes.</source>
        <translation>Die Karte wird auf diese Längengrade zugeschnitten.</translation>
    </message>
    <message>
        <source>South to north</source>
        <translation>Süd bis Nord</translation>
    </message>
    <message>
        <source>The map is cropped to these latitudes.</source>
        <translation>Die Karte wird auf diese Breitengrade zugeschnitten.</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>Blockgröße</translation>
    </message>
    <message>
        <source>The side of a block, from kerb to kerb.</source>
        <translation>Die Seitenlänge eines Blocks, von Bordstein zu Bordstein.</translation>
    </message>
    <message>
        <source>Pavement width</source>
        <translation>Gehwegbreite</translation>
    </message>
    <message>
        <source>The pavement that rings each block, inside its size.</source>
        <translation>Der Gehweg um jeden Block, innerhalb seiner Größe.</translation>
    </message>
    <message>
        <source>Road width</source>
        <translation>Straßenbreite</translation>
    </message>
    <message>
        <source>The width of an ordinary road.</source>
        <translation>Die Breite einer gewöhnlichen Straße.</translation>
    </message>
    <message>
        <source>Avenue width</source>
        <translation>Alleebreite</translation>
    </message>
    <message>
        <source>The width of an avenue.</source>
        <translation>Die Breite einer Allee.</translation>
    </message>
    <message>
        <source>An avenue every</source>
        <translation>Eine Allee alle</translation>
    </message>
    <message>
        <source>How often a road is an avenue, counting from the outer edge.</source>
        <translation>Jede wievielte Straße eine Allee ist, vom Außenrand gezählt.</translation>
    </message>
    <message>
        <source>roads</source>
        <translation>Straßen</translation>
    </message>
    <message>
        <source>Reach of the centre</source>
        <translation>Radius des Zentrums</translation>
    </message>
    <message>
        <source>Where the centre ends, as a share of the distance to the farthest block.</source>
        <translation>Wo das Zentrum endet, als Anteil der Entfernung zum äußersten Block.</translation>
    </message>
    <message>
        <source>Reach of the ring</source>
        <translation>Radius des Rings</translation>
    </message>
    <message>
        <source>Where the ring round the centre ends and the outskirts begin, on the same scale.</source>
        <translation>Wo der Ring um das Zentrum endet und der Stadtrand beginnt, im selben Maß.</translation>
    </message>
    <message>
        <source>Split towers</source>
        <translation>Geteilte Hochhäuser</translation>
    </message>
    <message>
        <source>The chance that a block of towers has four rather than one.</source>
        <translation>Die Chance, dass ein Block vier Hochhäuser statt eines hat.</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>What is built, changed and demolished on top of the generated city, in order.</source>
        <translation>Was in der generierten Stadt der Reihe nach gebaut, geändert und abgerissen wird.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>How many people live in the city. It never resizes the city.</source>
        <translation>Wie viele Personen in der Stadt wohnen. Die Größe der Stadt ändert sich dadurch nie.</translation>
    </message>
    <message>
        <source>How people decide: by their needs, by a fixed timetable, at random, by a schedule&apos;s routine, or by rules alone.</source>
        <translation>Wie die Leute entscheiden: nach Bedürfnissen, nach festem Stundenplan, zufällig, nach der Routine eines Zeitplans oder allein nach Regeln.</translation>
    </message>
    <message>
        <source>Everyone starts outside the city, and comes in only when a rule says so.</source>
        <translation>Alle beginnen außerhalb der Stadt und kommen nur herein, wenn eine Regel es sagt.</translation>
    </message>
    <message>
        <source>What people follow under the routine head, unless their group has its own.</source>
        <translation>Wonach sich die Leute bei der Denkweise „Routine“ richten, sofern ihre Gruppe keinen eigenen Zeitplan hat.</translation>
    </message>
    <message>
        <source>Walking speed</source>
        <translation>Gehtempo</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Spread of speed</source>
        <translation>Streuung des Tempos</translation>
    </message>
    <message>
        <source>How far a person&apos;s pace can lie from the mean, as a share of it.</source>
        <translation>Wie weit das Tempo einer Person vom Mittel abweichen kann, als Anteil davon.</translation>
    </message>
    <message>
        <source>Spread of growth</source>
        <translation>Streuung des Anstiegs</translation>
    </message>
    <message>
        <source>How far a person&apos;s rate of growth can lie from a need&apos;s own, as a share of it.</source>
        <translation>Wie weit der Anstieg bei einer Person von dem des Bedürfnisses abweichen kann, als Anteil davon.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>How many different visits a person remembers. They do so only while a score uses them.</source>
        <translation>Wie viele verschiedene Besuche sich eine Person merkt. Das tut sie nur, solange eine Bewertung sie nutzt.</translation>
    </message>
    <message>
        <source>visits</source>
        <translation>Besuche</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>Geduld</translation>
    </message>
    <message>
        <source>The range from which the time is drawn after which someone in a line gives up.</source>
        <translation>Der Bereich, aus dem die Zeit gezogen wird, nach der jemand in einer Schlange aufgibt.</translation>
    </message>
    <message>
        <source>Avoid a full place for</source>
        <translation>Vollen Ort meiden für</translation>
    </message>
    <message>
        <source>How long someone stays away from a place where they got no seat.</source>
        <translation>Wie lange jemand einem Ort fernbleibt, an dem es keinen Platz gab.</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>How hard people step round each other. It changes the picture, never an outcome.</source>
        <translation>Wie stark die Leute einander ausweichen. Das ändert das Bild, nie ein Ergebnis.</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>Bewertungsart</translation>
    </message>
    <message>
        <source>How an option is scored. town: need² less the price of the walk. considerations: a product of curves. deltas: the gain in satisfaction, weakened by distance.</source>
        <translation>Wie eine Option bewertet wird. Kleinstadt: Bedürfnis² minus Kosten des Wegs. Kriterien: ein Produkt von Kurven. Deltas: der Gewinn an Befriedigung, abgeschwächt durch die Entfernung.</translation>
    </message>
    <message>
        <source>town</source>
        <translation>Kleinstadt</translation>
    </message>
    <message>
        <source>considerations</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>deltas</source>
        <translation>Deltas</translation>
    </message>
    <message>
        <source>Price of walking</source>
        <translation>Kosten des Gehens</translation>
    </message>
    <message>
        <source>What an hour of walking takes off an option&apos;s score.</source>
        <translation>Was eine Stunde Gehen von der Bewertung einer Option abzieht.</translation>
    </message>
    <message>
        <source>Price of waiting</source>
        <translation>Kosten des Wartens</translation>
    </message>
    <message>
        <source>What an hour of expected waiting for a seat takes off the town&apos;s score. The deltas scorer divides by 1 + that.</source>
        <translation>Was eine Stunde erwartetes Warten auf einen Platz bei „Kleinstadt“ von der Bewertung abzieht. „Deltas“ teilt durch 1 + diesen Betrag.</translation>
    </message>
    <message>
        <source>Relief advertised</source>
        <translation>Beworbene Linderung</translation>
    </message>
    <message>
        <source>An activity advertises the relief that it gives in this time.</source>
        <translation>Eine Aktivität wirbt mit der Linderung, die sie in dieser Zeit bringt.</translation>
    </message>
    <message>
        <source>Distance scale</source>
        <translation>Entfernungsmaß</translation>
    </message>
    <message>
        <source>The score is divided by 1 + distance² / this. 2870 suits a place 287 m across.</source>
        <translation>Die Bewertung wird durch 1 + Entfernung² / Wert geteilt. 2870 passt zu einem Gebiet von 287 m Breite.</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>m²</translation>
    </message>
    <message>
        <source>Commitment</source>
        <translation>Beharrlichkeit</translation>
    </message>
    <message>
        <source>Favours what a person is already doing or heading for. The town&apos;s scorer adds it, and the others multiply by 1 + it.</source>
        <translation>Begünstigt, was eine Person schon tut oder ansteuert. „Kleinstadt“ addiert den Wert, die anderen Bewertungsarten multiplizieren mit 1 + Wert.</translation>
    </message>
    <message>
        <source>Habit or boredom</source>
        <translation>Gewohnheit/Langeweile</translation>
    </message>
    <message>
        <source>Favours a place where a person has lately done the same; a negative value is boredom. It counts as commitment does, and fades.</source>
        <translation>Begünstigt einen Ort, an dem eine Person kürzlich dasselbe tat; ein negativer Wert ist Langeweile. Zählt wie die Beharrlichkeit und klingt ab.</translation>
    </message>
    <message>
        <source>Habit lasts</source>
        <translation>Gewohnheit hält</translation>
    </message>
    <message>
        <source>The time after a visit in which habit or boredom fades to nothing.</source>
        <translation>Die Zeit nach einem Besuch, in der Gewohnheit oder Langeweile ganz abklingt.</translation>
    </message>
    <message>
        <source>Choose among</source>
        <translation>Wahl unter den</translation>
    </message>
    <message>
        <source>At 1 the best score wins. With more, one of that many best options is drawn, with chances in proportion to their scores.</source>
        <translation>Bei 1 gewinnt die beste Bewertung. Sonst wird unter so vielen besten Optionen gelost, mit Chancen im Verhältnis ihrer Bewertungen.</translation>
    </message>
    <message>
        <source>best</source>
        <translation>besten</translation>
    </message>
    <message>
        <source>Satisfied at</source>
        <translation>Gestillt bei</translation>
    </message>
    <message>
        <source>The level of a need at which its activity is finished.</source>
        <translation>Der Stand eines Bedürfnisses, bei dem seine Aktivität endet.</translation>
    </message>
    <message>
        <source>Places compared</source>
        <translation>Verglichene Orte</translation>
    </message>
    <message>
        <source>How many of the nearest open public places are compared for an activity.</source>
        <translation>Wie viele der nächsten geöffneten öffentlichen Orte für eine Aktivität verglichen werden.</translation>
    </message>
    <message>
        <source>Think every</source>
        <translation>Überlegen alle</translation>
    </message>
    <message>
        <source>The mean time between a person&apos;s thoughts.</source>
        <translation>Die mittlere Zeit zwischen zwei Überlegungen einer Person.</translation>
    </message>
    <message>
        <source>How much sooner or later than that a thought can come. Thoughts stay at least a minute apart.</source>
        <translation>Wie viel früher oder später eine Überlegung kommen kann. Dazwischen liegt stets mindestens eine Minute.</translation>
    </message>
    <message>
        <source>Chance of idling</source>
        <translation>Chance auf Nichtstun</translation>
    </message>
    <message>
        <source>The chance of staying put and doing nothing.</source>
        <translation>Die Chance, zu bleiben und nichts zu tun.</translation>
    </message>
    <message>
        <source>The shortest and longest stay.</source>
        <translation>Der kürzeste und der längste Aufenthalt.</translation>
    </message>
    <message>
        <source>Weight of waiting</source>
        <translation>Gewicht des Wartens</translation>
    </message>
    <message>
        <source>In choosing a place, a minute of expected waiting counts as this many minutes of the way there.</source>
        <translation>Bei der Wahl eines Orts zählt eine Minute erwartetes Warten wie so viele Minuten Weg.</translation>
    </message>
    <message>
        <source>Fancy</source>
        <translation>Laune</translation>
    </message>
    <message>
        <source>Up to this much is added by chance to the way to each place, so that not all take the nearest.</source>
        <translation>Bis zu so viel wird zufällig auf den Weg zu jedem Ort aufgeschlagen, damit nicht alle den nächsten nehmen.</translation>
    </message>
    <message>
        <source>A one-off lapses after</source>
        <translation>Termin verfällt nach</translation>
    </message>
    <message>
        <source>A one-off that someone has been too busy to begin for this long is dropped.</source>
        <translation>Ein Termin entfällt, wenn jemand so lange zu beschäftigt war, ihn zu beginnen.</translation>
    </message>
    <message>
        <source>{}:{}: more than {} dots in a line; a key has at most four parts</source>
        <translation>{}:{}: mehr als {} Punkte in einer Zeile; ein Schlüssel hat höchstens vier Teile</translation>
    </message>
    <message>
        <source>{}:{}: not valid TOML: {}. A scenario is UTF-8 text with lines such as [people], count = 500 and head = &quot;random&quot;</source>
        <translation>{}:{}: kein gültiges TOML: {}. Ein Szenario ist UTF-8-Text mit Zeilen wie [people], count = 500 und head = &quot;random&quot;</translation>
    </message>
    <message>
        <source>{} {}: write KEY=VALUE, such as people.count=500</source>
        <translation>{} {}: Schreiben Sie KEY=WERT, etwa people.count=500</translation>
    </message>
    <message>
        <source>give minutes from 0 to {}, as in &quot;for 20&quot; or &quot;for 20-30&quot;</source>
        <translation>nennen Sie Minuten von 0 bis {}, etwa „for 20“ oder „for 20-30“</translation>
    </message>
    <message>
        <source>there is no action &quot;{}&quot;; {}</source>
        <translation>es gibt keine Aktion „{}“; {}</translation>
    </message>
    <message>
        <source>give an amount from 0 to {}, or none for the place&apos;s price</source>
        <translation>nennen Sie einen Betrag von 0 bis {} oder keinen für den Preis des Orts</translation>
    </message>
    <message>
        <source>use &quot;go home&quot;, &quot;go job&quot; or &quot;go target&quot;</source>
        <translation>verwenden Sie „go home“, „go job“ oder „go target“</translation>
    </message>
    <message>
        <source>&quot;{}&quot; has no use for &quot;{}&quot;; leave that out</source>
        <translation>„{}“ kann mit „{}“ nichts anfangen; lassen Sie das weg</translation>
    </message>
    <message>
        <source>&quot;{}&quot; needs a name from [{}] after it</source>
        <translation>auf „{}“ muss ein Name aus [{}] folgen</translation>
    </message>
    <message>
        <source>use a name of 1 to {} bytes</source>
        <translation>verwenden Sie einen Namen von 1 bis {} Byte</translation>
    </message>
    <message>
        <source>the name &quot;{}&quot; is taken; use another</source>
        <translation>der Name „{}“ ist vergeben; verwenden Sie einen anderen</translation>
    </message>
    <message>
        <source>one too many; the limit is {}</source>
        <translation>ein Eintrag zu viel; erlaubt sind {}</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>What a sweep varies: each is KEY=A,B,C or KEY=FROM:TO:COUNT. Only a grid needs the count.</source>
        <translation>Was eine Versuchsreihe variiert: jeweils KEY=A,B,C oder KEY=VON:BIS:ANZAHL. Nur ein Raster braucht die Anzahl.</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>grid runs every combination, and latin a Latin hypercube. morris and sobol rank the parameters by how much they move each figure.</source>
        <translation>Raster rechnet jede Kombination, Latin einen Latin Hypercube. Morris und Sobol ordnen die Parameter nach ihrem Einfluss auf jede Kennzahl.</translation>
    </message>
    <message>
        <source>latin</source>
        <translation>Latin</translation>
    </message>
    <message>
        <source>morris</source>
        <translation>Morris</translation>
    </message>
    <message>
        <source>sobol</source>
        <translation>Sobol</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Stichproben</translation>
    </message>
    <message>
        <source>The points of a Latin hypercube, the paths of a Morris screening, or the base points of Sobol indices.</source>
        <translation>Die Punkte eines Latin Hypercube, die Pfade eines Morris-Screenings oder die Basispunkte der Sobol-Indizes.</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Wiederholungen</translation>
    </message>
    <message>
        <source>How often each combination is run. The repeats have the scenario&apos;s seed and those after it.</source>
        <translation>Wie oft jede Kombination läuft. Die Wiederholungen haben den Seed des Szenarios und die folgenden.</translation>
    </message>
    <message>
        <source>Each run stops at the midnight that ends this day.</source>
        <translation>Jeder Lauf endet um Mitternacht am Ende dieses Tages.</translation>
    </message>
    <message>
        <source>Warm-up days</source>
        <translation>Vorlauftage</translation>
    </message>
    <message>
        <source>Daily figures are means over the days after these, and totals count from then. With 0, they are the last day&apos;s figures and the whole run&apos;s totals.</source>
        <translation>Tageskennzahlen sind Mittel über die Tage danach, und Summen zählen ab dann. Bei 0 gelten die Kennzahlen des letzten Tages und die Summen des ganzen Laufs.</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>The figures that are shown first, such as shares.travel. The files hold all of them.</source>
        <translation>Die zuerst gezeigten Kennzahlen, etwa shares.travel. Die Dateien enthalten alle.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>The day to fit, as CSV: a column of times, and one of shares for each activity.</source>
        <translation>Der Tag, an dem kalibriert wird, als CSV: eine Spalte mit Uhrzeiten und je Aktivität eine mit Anteilen.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>What a fit may change: each is KEY or KEY=LEAST:MOST. With none, it chooses.</source>
        <translation>Was eine Kalibrierung ändern darf: jeweils KEY oder KEY=MIN:MAX. Ohne Angabe wählt sie selbst.</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>How long a fit searches. More rounds come closer, and take as much longer.</source>
        <translation>Wie lange eine Kalibrierung sucht. Mehr Runden kommen näher heran und dauern entsprechend länger.</translation>
    </message>
    <message>
        <source>{} is outside the scenario&apos;s folder; put it beside the scenario, or in a folder below</source>
        <translation>{} liegt außerhalb des Szenario-Ordners; legen Sie die Datei neben das Szenario oder in einen Unterordner</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Each takes a whole block, as near the centre as there is one.</source>
        <translation>Jedes belegt einen ganzen Block, so nah am Zentrum wie möglich.</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>With the lobby, which is floor 0. Whatever is stated for higher floors is left out.</source>
        <translation>Samt der Lobby, die Etage 0 ist. Angaben für höhere Etagen entfallen.</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>The width of each floor. The street door is in the middle of the lobby.</source>
        <translation>Die Breite jeder Etage. Die Haustür liegt in der Mitte der Lobby.</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Height of a floor</source>
        <translation>Etagenhöhe</translation>
    </message>
    <message>
        <source>From one floor to the next.</source>
        <translation>Von einer Etage zur nächsten.</translation>
    </message>
    <message>
        <source>Width of a tile</source>
        <translation>Kachelbreite</translation>
    </message>
    <message>
        <source>What it takes to walk across one.</source>
        <translation>Die Gehstrecke über eine Kachel.</translation>
    </message>
    <message>
        <source>Dislike of stairs</source>
        <translation>Treppenscheu</translation>
    </message>
    <message>
        <source>In choosing their way, people count a minute on the stairs as this many.</source>
        <translation>Bei der Wahl des Wegs zählt eine Minute auf der Treppe wie so viele Minuten.</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Hochhaus</translation>
    </message>
    <message>
        <source>The tower that they are in.</source>
        <translation>Das Hochhaus, in dem sie liegen.</translation>
    </message>
    <message>
        <source>The lowest and the highest.</source>
        <translation>Die unterste und die oberste.</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>The part of each floor that the units share. Other sets may take the rest.</source>
        <translation>Der Teil jeder Etage, den sich die Einheiten teilen. Den Rest können andere Etagengruppen belegen.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Enthalten</translation>
    </message>
    <message>
        <source>The kind of place that each unit is.</source>
        <translation>Der Ortstyp jeder Einheit.</translation>
    </message>
    <message>
        <source>Units on each</source>
        <translation>Einheiten je Etage</translation>
    </message>
    <message>
        <source>How many places there are on each of the floors; at most one for each tile.</source>
        <translation>Wie viele Orte auf jeder der Etagen liegen; höchstens einer je Kachel.</translation>
    </message>
    <message>
        <source>Wall at tile</source>
        <translation>Wand bei Kachel</translation>
    </message>
    <message>
        <source>A wall parts each of the floors into two plates, and each needs a way in and out; 0 for none.</source>
        <translation>Eine Wand teilt jede der Etagen in zwei Flächen, die je einen Zu- und Abgang brauchen; 0 für keine.</translation>
    </message>
    <message>
        <source>The tower that it is in.</source>
        <translation>Das Hochhaus, in dem sie liegt.</translation>
    </message>
    <message>
        <source>Stairs, an escalator that goes one way, or a bank of lifts.</source>
        <translation>Eine Treppe, eine Rolltreppe in einer Richtung oder eine Aufzugsgruppe.</translation>
    </message>
    <message>
        <source>stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>escalator_up</source>
        <translation>Rolltreppe aufwärts</translation>
    </message>
    <message>
        <source>escalator_down</source>
        <translation>Rolltreppe abwärts</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>When it closes, those on it finish their ride, and those waiting find another way.</source>
        <translation>Wird sie geschlossen, fährt zu Ende, wer schon unterwegs ist, und Wartende suchen einen anderen Weg.</translation>
    </message>
    <message>
        <source>At tile</source>
        <translation>Bei Kachel</translation>
    </message>
    <message>
        <source>Where it stands on each floor.</source>
        <translation>Wo sie auf jeder Etage liegt.</translation>
    </message>
    <message>
        <source>Serves floors</source>
        <translation>Bedient Etagen</translation>
    </message>
    <message>
        <source>The lowest and the highest of the floors that it stops at.</source>
        <translation>Die unterste und die oberste Etage, auf der sie hält.</translation>
    </message>
    <message>
        <source>A floor takes</source>
        <translation>Zeit je Etage</translation>
    </message>
    <message>
        <source>The time from one floor to the next.</source>
        <translation>Die Zeit von einer Etage zur nächsten.</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>One more floor that it stops at. It runs express between there and the rest.</source>
        <translation>Eine weitere Etage mit Halt. Von dort zu den übrigen geht es ohne Zwischenhalt.</translation>
    </message>
    <message>
        <source>How many cars answer its calls.</source>
        <translation>Wie viele Kabinen die Rufe bedienen.</translation>
    </message>
    <message>
        <source>A car holds</source>
        <translation>Eine Kabine fasst</translation>
    </message>
    <message>
        <source>Those who do not fit wait for the next.</source>
        <translation>Wer nicht hineinpasst, wartet auf die nächste.</translation>
    </message>
    <message>
        <source>people</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Starting and stopping add four seconds to each run.</source>
        <translation>Anfahren und Halten verlängern jede Fahrt um vier Sekunden.</translation>
    </message>
    <message>
        <source>Door time</source>
        <translation>Türzeit</translation>
    </message>
    <message>
        <source>What opening and closing takes at a stop. Each person who steps in or out adds a second.</source>
        <translation>Wie lange Öffnen und Schließen je Halt dauern. Jede Person, die ein- oder aussteigt, kostet eine Sekunde mehr.</translation>
    </message>
    <message>
        <source>floors.{} and floors.{} both have units on the same tiles of floor {}; give them other floors or tiles</source>
        <translation>floors.{} und floors.{} haben Einheiten auf denselben Kacheln von Etage {}; geben Sie ihnen andere Etagen oder Kacheln</translation>
    </message>
    <message>
        <source>floor {} would have two walls; it can have one</source>
        <translation>Etage {} hätte zwei Wände; möglich ist eine</translation>
    </message>
    <message>
        <source>floor {}</source>
        <translation>Etage {}</translation>
    </message>
    <message>
        <source>floor {} left of its wall</source>
        <translation>Etage {} links der Wand</translation>
    </message>
    <message>
        <source>floor {} right of its wall</source>
        <translation>Etage {} rechts der Wand</translation>
    </message>
    <message>
        <source>no way leads back to the street from {}; add or extend stairs, an escalator or a lift</source>
        <translation>von {} führt kein Weg zurück zur Straße; ergänzen oder verlängern Sie eine Treppe, eine Rolltreppe oder einen Aufzug</translation>
    </message>
    <message>
        <source>nothing reaches {}; add or extend stairs, an escalator or a lift</source>
        <translation>{} ist nicht erreichbar; ergänzen oder verlängern Sie eine Treppe, eine Rolltreppe oder einen Aufzug</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>Car share</source>
        <translation>Mit Auto</translation>
    </message>
    <message>
        <source>The share of the people who own a car.</source>
        <translation>Der Anteil der Personen, die ein Auto besitzen.</translation>
    </message>
    <message>
        <source>What people.car_share is multiplied by for its people.</source>
        <translation>Der Faktor für people.car_share bei ihren Mitgliedern.</translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation>Stellplätze</translation>
    </message>
    <message>
        <source>How many cars anyone can leave at each. There is always room at one&apos;s own home, and at a gate.</source>
        <translation>Wie viele Autos an jedem dieser Orte parken können. An der eigenen Wohnung und an einem Tor ist immer Platz.</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Wahrzeichen</translation>
    </message>
    <message>
        <source>On an island, this many are placed before all else, each with roads round it.</source>
        <translation>Auf einer Insel werden so viele vor allem anderen platziert, jedes von Straßen umgeben.</translation>
    </message>
    <message>
        <source>Drive on the</source>
        <translation>Fahrseite</translation>
    </message>
    <message>
        <source>The side of the road that vehicles keep to.</source>
        <translation>Die Straßenseite, auf der gefahren wird.</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>Limit on main roads</source>
        <translation>Limit auf Hauptstraßen</translation>
    </message>
    <message>
        <source>The speed limit on avenues, and on an island&apos;s ring, bridges and first roads.</source>
        <translation>Das Tempolimit auf Alleen sowie auf Ring, Brücken und ersten Straßen einer Insel.</translation>
    </message>
    <message>
        <source>Limit on other roads</source>
        <translation>Limit auf Nebenstraßen</translation>
    </message>
    <message>
        <source>The speed limit on the rest.</source>
        <translation>Das Tempolimit auf den übrigen Straßen.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Ampeln</translation>
    </message>
    <message>
        <source>Whether a crossroads of two main roads has signals.</source>
        <translation>Ob eine Kreuzung zweier Hauptstraßen eine Ampel hat.</translation>
    </message>
    <message>
        <source>Green for</source>
        <translation>Grünphase</translation>
    </message>
    <message>
        <source>How long each road of a junction with signals has green.</source>
        <translation>Wie lange jede Straße einer Ampelkreuzung Grün hat.</translation>
    </message>
    <message>
        <source>Headway</source>
        <translation>Zeitabstand</translation>
    </message>
    <message>
        <source>The time that drivers keep behind the vehicle ahead, on average. A change holds from their next trip.</source>
        <translation>Der mittlere zeitliche Abstand zum vorausfahrenden Fahrzeug. Eine Änderung gilt ab der nächsten Fahrt.</translation>
    </message>
    <message>
        <source>Bother of driving</source>
        <translation>Fahraufwand</translation>
    </message>
    <message>
        <source>People drive only if that saves more than this over walking.</source>
        <translation>Die Leute fahren nur, wenn sie gegenüber dem Gehen mehr als diese Zeit sparen.</translation>
    </message>
    <message>
        <source>Through traffic</source>
        <translation>Durchgangsverkehr</translation>
    </message>
    <message>
        <source>Vehicles that come over one of an island&apos;s bridges and leave by another; a fifth of this at night.</source>
        <translation>Fahrzeuge, die über eine Brücke der Insel kommen und sie über eine andere verlassen; nachts ein Fünftel davon.</translation>
    </message>
    <message>
        <source>an hour</source>
        <translation>pro Stunde</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>Halbwertszeit</translation>
    </message>
    <message>
        <source>How soon the estimate forgets half of what it has counted. Less answers sooner, and more is steadier.</source>
        <translation>Wie bald die Schätzung die Hälfte des Gezählten vergisst. Weniger reagiert schneller, mehr ist stabiler.</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>In the peak hour</source>
        <translation>In der Spitzenstunde</translation>
    </message>
    <message>
        <source>The share of a day&apos;s trips that the estimate takes to fall in the busiest hour.</source>
        <translation>Der Anteil der Wege eines Tages, den die Schätzung der stärksten Stunde zurechnet.</translation>
    </message>
    <message>
        <source>Guides drivers</source>
        <translation>Lenkt Fahrende</translation>
    </message>
    <message>
        <source>Whether drivers plan on the estimate&apos;s times, and not on those of empty roads.</source>
        <translation>Ob Fahrende mit den Zeiten der Schätzung planen statt mit denen leerer Straßen.</translation>
    </message>
    <message>
        <source>this island has room for {} landmarks, towers and kinds of place, and there are {}; use more chunks</source>
        <translation>diese Insel hat Raum für {} Wahrzeichen, Hochhäuser und Ortstypen, es sind aber {}; verwenden Sie mehr Sektoren</translation>
    </message>
    <message>
        <source>cars cannot drive on a fairground; set people.car_share to 0</source>
        <translation>auf einem Festplatz können keine Autos fahren; setzen Sie people.car_share auf 0</translation>
    </message>
    <message>
        <source>cars can drive on up to {0} × {0} blocks; lower city.blocks, or set people.car_share to 0</source>
        <translation>Autos können auf bis zu {0} × {0} Blöcken fahren; senken Sie city.blocks oder setzen Sie people.car_share auf 0</translation>
    </message>
    <message>
        <source>two cars cannot pass on a road of {} m; use at least {}, or set people.car_share to 0</source>
        <translation>auf einer Straße von {} m kommen zwei Autos nicht aneinander vorbei; verwenden Sie mindestens {} oder setzen Sie people.car_share auf 0</translation>
    </message>
    <message>
        <source>the figures use this name for themselves; call the activity something else</source>
        <translation>diesen Namen verwenden die Kennzahlen selbst; nennen Sie die Aktivität anders</translation>
    </message>
    <message>
        <source>the groups&apos; shares would add up to {:.4g}; keep them within 1</source>
        <translation>die Anteile der Gruppen ergäben zusammen {:.4g}; bleiben Sie bei höchstens 1</translation>
    </message>
    <message>
        <source>timetable.{} is at the same time; move or remove one of them</source>
        <translation>timetable.{} liegt zur selben Zeit; verschieben oder entfernen Sie eine der Zeilen</translation>
    </message>
    <message>
        <source>the ring would end inside the centre; use at least city.centre_reach ({})</source>
        <translation>der Ring würde im Zentrum enden; verwenden Sie mindestens city.centre_reach ({})</translation>
    </message>
    <message>
        <source>nobody would have a home; keep a kind of place whose role is home, with tags such as building=*</source>
        <translation>niemand hätte eine Wohnung; behalten Sie einen Ortstyp mit der Rolle „Wohnung“ (home) und Tags wie building=*</translation>
    </message>
    <message>
        <source>nobody would have a home; keep a kind of place whose role is home, with a weight above 0 in at least one zone</source>
        <translation>niemand hätte eine Wohnung; behalten Sie einen Ortstyp mit der Rolle „Wohnung“ (home) und einem Gewicht über 0 in mindestens einer Zone</translation>
    </message>
    <message>
        <source>{} blocks cannot hold {} kinds of place; use a larger city or fewer kinds</source>
        <translation>{} Blöcke fassen keine {} Ortstypen; verwenden Sie eine größere Stadt oder weniger Typen</translation>
    </message>
    <message>
        <source>{} blocks cannot hold {} towers and {} kinds of place; use a larger city or fewer towers</source>
        <translation>{} Blöcke fassen keine {} Hochhäuser und {} Ortstypen; verwenden Sie eine größere Stadt oder weniger Hochhäuser</translation>
    </message>
    <message>
        <source>no {} is built; give it a weight in some zone, or floors in a tower</source>
        <translation>vom Typ {} wird nichts gebaut; geben Sie ihm ein Gewicht in einer Zone oder Etagen in einem Hochhaus</translation>
    </message>
    <message>
        <source>the slowest would take over 24 days to cross the city; raise the walking speed</source>
        <translation>die Langsamsten bräuchten über 24 Tage quer durch die Stadt; erhöhen Sie das Gehtempo</translation>
    </message>
    <message>
        <source>the text to be saved would not read back as this scenario</source>
        <translation>der zu speichernde Text ergäbe beim Einlesen nicht dieses Szenario</translation>
    </message>
    <message>
        <source>lower people.count to {} or fewer</source>
        <translation>senken Sie people.count auf höchstens {}</translation>
    </message>
    <message>
        <source>lower people.count to {} or fewer, or lower {}</source>
        <translation>senken Sie people.count auf höchstens {} oder senken Sie {}</translation>
    </message>
    <message>
        <source>lower {}</source>
        <translation>senken Sie {}</translation>
    </message>
    <message>
        <source>this run would need about {} of memory ({} for the people and {} for the city), and there is {}; {}</source>
        <translation>dieser Lauf bräuchte etwa {} Arbeitsspeicher ({} für die Personen und {} für die Stadt), vorhanden sind {}; {}</translation>
    </message>
    <message>
        <source>the rules have acted more than {} times in ten minutes, now most by {}</source>
        <translation>die Regeln haben in zehn Minuten mehr als {}-mal gehandelt, zuletzt meist durch {}</translation>
    </message>
    <message>
        <source>a rule acts at every tick at which it holds; let it hold only once, with began</source>
        <translation>eine Regel handelt in jedem Takt, in dem sie gilt; lassen Sie sie mit began nur einmal gelten</translation>
    </message>
    <message>
        <source>there is no display to open a window on. Start it from a desktop, or under xvfb-run for a screenshot; workaday-cli runs scenarios with no display.</source>
        <translation>Es gibt keine Anzeige für ein Fenster. Starten Sie es von einem Desktop oder für ein Bildschirmfoto unter xvfb-run; workaday-cli führt Szenarien ohne Anzeige aus.</translation>
    </message>
    <message>
        <source>the 3-D view needs OpenGL 3.3, and this display does not offer it. Install a graphics driver or Mesa; workaday-cli runs scenarios without one.</source>
        <translation>Die 3D-Ansicht braucht OpenGL 3.3, das diese Anzeige nicht bietet. Installieren Sie einen Grafiktreiber oder Mesa; workaday-cli führt Szenarien auch ohne aus.</translation>
    </message>
    <message>
        <source>--set: a saved run&apos;s past cannot be changed; open it, and branch</source>
        <translation>--set: Die Vergangenheit eines gespeicherten Laufs lässt sich nicht ändern; öffnen Sie ihn und zweigen Sie ab</translation>
    </message>
    <message>
        <source>the run has not begun by then; use &quot;{}&quot; or later</source>
        <translation>der Lauf hat dann noch nicht begonnen; verwenden Sie &quot;{}&quot; oder später</translation>
    </message>
    <message>
        <source>--size: cannot be {0}; use WxH from {1}x{2} to {3}x{3}</source>
        <translation>--size: darf nicht {0} sein; verwenden Sie BxH von {1}x{2} bis {3}x{3}</translation>
    </message>
    <message>
        <source>--screenshot: &quot;{}&quot; does not end in .png; name a PNG file</source>
        <translation>--screenshot: „{}“ endet nicht auf .png; nennen Sie eine PNG-Datei</translation>
    </message>
    <message>
        <source>--screenshot: there is no folder {}; make it first</source>
        <translation>--screenshot: Es gibt keinen Ordner {}; legen Sie ihn zuerst an</translation>
    </message>
    <message>
        <source>{}
See workaday --help</source>
        <translation>{}
Siehe workaday --help</translation>
    </message>
    <message>
        <source>the spans of &quot;{}&quot; fill the whole week; shorten one first</source>
        <translation>die Zeitblöcke von „{}“ füllen die ganze Woche; kürzen Sie zuerst einen</translation>
    </message>
    <message>
        <source>a fit cannot change this; it changes numbers, ranges and curves over the day, but for the seed and the number of people</source>
        <translation>eine Kalibrierung kann das nicht ändern; sie ändert Zahlen, Spannen und Tagesverläufe, außer dem Seed und der Personenzahl</translation>
    </message>
    <message>
        <source>people.count: there is nobody, so no day to fit</source>
        <translation>people.count: es gibt niemanden, also keinen Tag zum Kalibrieren</translation>
    </message>
    <message>
        <source>{}: cannot be copied to {}: {}</source>
        <translation>{}: kann nicht nach {} kopiert werden: {}</translation>
    </message>
    <message>
        <source>interrupted; {}</source>
        <translation>unterbrochen; {}</translation>
    </message>
    <message>
        <source>the changes are no better on the seeds that the search never saw; keep the scenario as it was</source>
        <translation>die Änderungen sind bei den Seeds, die die Suche nie gesehen hat, nicht besser; das Szenario am besten so lassen</translation>
    </message>
    <message>
        <source>{} holds the run up to &quot;{}&quot;</source>
        <translation>{} enthält den Lauf bis „{}“</translation>
    </message>
    <message>
        <source>what could be written of the run went to {}</source>
        <translation>was sich vom Lauf schreiben ließ, steht in {}</translation>
    </message>
    <message>
        <source>{}, and {} is as it was</source>
        <translation>{}, und {} ist unverändert</translation>
    </message>
    <message>
        <source>{}: another program has replaced or moved it while it was being written</source>
        <translation>{}: ein anderes Programm hat die Datei während des Schreibens ersetzt oder verschoben</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Days to run</source>
        <translation>Tage je Lauf</translation>
    </message>
    <message>
        <source>Floor range</source>
        <translation>Etagenbereich</translation>
    </message>
    <message>
        <source>Lift cars</source>
        <translation>Kabinen</translation>
    </message>
    <message>
        <source>Car ownership</source>
        <translation>Autobesitz</translation>
    </message>
    <message>
        <source>{} could be at night or in the afternoon; use a 24-hour clock, or AM and PM</source>
        <translation>{} kann nachts oder nachmittags sein; verwenden Sie 24-Stunden-Zeiten oder AM und PM</translation>
    </message>
    <message>
        <source>experiment.samples: Sobol indices from so few are rough; use 256 or more</source>
        <translation>experiment.samples: Sobol-Indizes aus so wenigen sind ungenau; verwenden Sie 256 oder mehr</translation>
    </message>
    <message>
        <source>{}: the file unpacks to over {} times its size, which no map does; download it again</source>
        <translation>{}: Die Datei entpackt sich auf über das {}-Fache ihrer Größe, was keine Karte tut; laden Sie sie erneut herunter</translation>
    </message>
    <message>
        <source>--out: {} is a sweep&apos;s experiment, and would be lost; name another file</source>
        <translation>--out: {} ist das Experiment einer Versuchsreihe und ginge verloren; nennen Sie eine andere Datei</translation>
    </message>
    <message>
        <source>empty land has no block for a tower with floors; use 0, or another kind of city</source>
        <translation>leeres Land hat keinen Block für ein Hochhaus mit Etagen; verwenden Sie 0 oder eine andere Art von Stadt</translation>
    </message>
    <message>
        <source>the picture could not be drawn; try a smaller --size</source>
        <translation>das Bild konnte nicht gezeichnet werden; versuchen Sie ein kleineres --size</translation>
    </message>
    <message>
        <source>{}: the table is too large; a target has a row for each time of day, and at most {} rows and {} cells</source>
        <translation>{}: Die Tabelle ist zu groß; eine Vorgabe hat eine Zeile je Uhrzeit und höchstens {} Zeilen und {} Zellen</translation>
    </message>
    <message>
        <source>there is no header in the first {} lines; begin the table with the line {}</source>
        <translation>in den ersten {} Zeilen fehlt die Kopfzeile; beginnen Sie die Tabelle mit der Zeile {}</translation>
    </message>
    <message>
        <source>the map has {:.0f} km of streets and paths, and the limit is {:.0f} km</source>
        <translation>die Karte hat {:.0f} km Straßen und Wege, und die Grenze liegt bei {:.0f} km</translation>
    </message>
    <message>
        <source>The considerations count for nothing until the scorer is &quot;considerations&quot;.</source>
        <translation>Die Kriterien zählen erst, wenn die Bewertung &quot;considerations&quot; ist.</translation>
    </message>
    <message>
        <source>The curve of {} never rises above 0, so it rules out whatever it is for.</source>
        <translation>Die Kurve von {} steigt nie über 0 und schließt daher alles aus, wofür sie gilt.</translation>
    </message>
    <message>
        <source>Their highest need, {} at {:.2f}, was ruled out: the consideration “{}” gave 0.</source>
        <translation>Das stärkste Bedürfnis, {} mit {:.2f}, schied aus: Das Kriterium „{}“ ergab 0.</translation>
    </message>
    <message>
        <source>{}: there are too many, or one is too long; give at most {}, of 400 bytes each</source>
        <translation>{}: Es sind zu viele, oder ein Eintrag ist zu lang; erlaubt sind {} zu je 400 Byte</translation>
    </message>
    <message>
        <source>The mean walking pace. The town has a toy pace, so that its few blocks take as long as a city.</source>
        <translation>Das mittlere Gehtempo. Die Stadt hat ein Spielzeugtempo, damit ihre wenigen Blöcke so lange dauern wie eine Großstadt.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>The window&apos;s chart: lines, heat or sensitivity, and then the varied keys on its axes. If that does not suit the design, the window chooses.</source>
        <translation>Das Diagramm des Fensters: lines, heat oder sensitivity, dann die variierten Schlüssel auf seinen Achsen. Passt das nicht zum Versuchsplan, wählt das Fenster.</translation>
    </message>
</context>
<context>
    <name>DayCharts</name>
    <message>
        <source>Mean of each need</source>
        <translation>Mittel je Bedürfnis</translation>
    </message>
    <message>
        <source>Departures per ten minutes</source>
        <translation>Aufbrüche je zehn Minuten</translation>
    </message>
    <message>
        <source>Peak: %L1 % of people, %2 today</source>
        <translation>Spitze: %L1 % der Leute, heute %2</translation>
    </message>
    <message>
        <source>Peak: %L1 % of people, %2 yesterday</source>
        <translation>Spitze: %L1 % der Leute, gestern %2</translation>
    </message>
    <message>
        <source>Nothing is recorded before this moment</source>
        <translation>Vor diesem Zeitpunkt ist nichts aufgezeichnet</translation>
    </message>
    <message>
        <source>Nobody has set off in the last 24 hours</source>
        <translation>In den letzten 24 Stunden brach niemand auf</translation>
    </message>
    <message>
        <source>What people are doing</source>
        <translation>Was die Leute tun</translation>
    </message>
    <message>
        <source>Most waiting at once</source>
        <translation>Höchstzahl Wartender</translation>
    </message>
    <message>
        <source>in lines</source>
        <translation>in Schlangen</translation>
    </message>
    <message>
        <source>at lifts</source>
        <translation>an Aufzügen</translation>
    </message>
    <message>
        <source>Vehicles under way</source>
        <translation>Fahrzeuge unterwegs</translation>
    </message>
    <message>
        <source>Mean speed, km/h</source>
        <translation>Mittleres Tempo, km/h</translation>
    </message>
    <message>
        <source>Cars parked away from home</source>
        <translation>Auswärts geparkte Autos</translation>
    </message>
    <message>
        <source>Setting off per ten minutes</source>
        <translation>Aufbrüche je zehn Minuten</translation>
    </message>
    <message>
        <source>on foot</source>
        <translation>zu Fuß</translation>
    </message>
    <message>
        <source>on foot %L1 %</source>
        <translation>zu Fuß %L1 %</translation>
    </message>
    <message>
        <source>by car</source>
        <translation>per Auto</translation>
    </message>
    <message>
        <source>by car %L1 %</source>
        <translation>per Auto %L1 %</translation>
    </message>
    <message>
        <source>Driving time lost</source>
        <translation>Verlorene Fahrzeit</translation>
    </message>
</context>
<context>
    <name>DaySheet</name>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>%1 % %2</source>
        <translation>%1 % %2</translation>
    </message>
</context>
<context>
    <name>DayToggle</name>
    <message>
        <source>Mo</source>
        <translation>Mo</translation>
    </message>
    <message>
        <source>Tu</source>
        <translation>Di</translation>
    </message>
    <message>
        <source>We</source>
        <translation>Mi</translation>
    </message>
    <message>
        <source>Th</source>
        <translation>Do</translation>
    </message>
    <message>
        <source>Fr</source>
        <translation>Fr</translation>
    </message>
    <message>
        <source>Sa</source>
        <translation>Sa</translation>
    </message>
    <message>
        <source>Su</source>
        <translation>So</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>Montag</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>Dienstag</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>Mittwoch</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>Donnerstag</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>Freitag</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>Samstag</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>Sonntag</translation>
    </message>
</context>
<context>
    <name>DockLayout</name>
    <message>
        <source>Knobs</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Overseer</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Denkweisen</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>Abfrage</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Punktestand</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Kalibrierung</translation>
    </message>
</context>
<context>
    <name>EditWords</name>
    <message>
        <source>eastward</source>
        <translation>nach Osten</translation>
    </message>
    <message>
        <source>westward</source>
        <translation>nach Westen</translation>
    </message>
    <message>
        <source>northward</source>
        <translation>nach Norden</translation>
    </message>
    <message>
        <source>southward</source>
        <translation>nach Süden</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
    <message>
        <source>%L1 m high</source>
        <translation>%L1 m hoch</translation>
    </message>
    <message>
        <source>seats for %L1</source>
        <translation>Kapazität %L1</translation>
    </message>
    <message>
        <source>open %L1–%L2 h</source>
        <translation>geöffnet %L1–%L2 Uhr</translation>
    </message>
    <message>
        <source>parking for %L1</source>
        <translation>Stellplätze: %L1</translation>
    </message>
    <message>
        <source>building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>a new street</source>
        <translation>Neubaustraße</translation>
    </message>
    <message>
        <source>build %1 on %2</source>
        <translation>%1 an %2 bauen</translation>
    </message>
    <message>
        <source>zone for %1 by %2</source>
        <translation>Zone für %1 bei %2 ausweisen</translation>
    </message>
    <message>
        <source>clear land by %1</source>
        <translation>Land bei %1 räumen</translation>
    </message>
    <message>
        <source>demolish the %1 on %2</source>
        <translation>%1 an %2 abreißen</translation>
    </message>
    <message>
        <source>change the %1 on %2</source>
        <translation>%1 an %2 ändern</translation>
    </message>
    <message>
        <source>draw %L1 m of %2</source>
        <translation>%L1 m %2 anlegen</translation>
    </message>
    <message>
        <source>draw a footpath of %L1 m by %2</source>
        <translation>%L1 m Fußweg bei %2 anlegen</translation>
    </message>
    <message>
        <source>remove a stretch of %1</source>
        <translation>Abschnitt von %1 entfernen</translation>
    </message>
    <message>
        <source>remove the footpath by %1</source>
        <translation>Fußweg bei %1 entfernen</translation>
    </message>
    <message>
        <source>remove a crossing of %1</source>
        <translation>Überweg über %1 entfernen</translation>
    </message>
    <message>
        <source>close %1</source>
        <translation>%1 sperren</translation>
    </message>
    <message>
        <source>close %1 to cars</source>
        <translation>%1 für Autos sperren</translation>
    </message>
    <message>
        <source>close the footpath by %1</source>
        <translation>Fußweg bei %1 sperren</translation>
    </message>
    <message>
        <source>make %1 one-way, %2</source>
        <translation>%1 zur Einbahnstraße %2 machen</translation>
    </message>
    <message>
        <source>make %1 two-way</source>
        <translation>%1 in beide Richtungen freigeben</translation>
    </message>
    <message>
        <source>limit %2 to %L1 km/h</source>
        <translation>%2 auf %L1 km/h begrenzen</translation>
    </message>
    <message>
        <source>give %1 priority</source>
        <translation>%1 Vorfahrt geben</translation>
    </message>
    <message>
        <source>make %1 give way</source>
        <translation>%1 Vorfahrt gewähren lassen</translation>
    </message>
    <message>
        <source>add signals on %1</source>
        <translation>Ampel an %1 aufstellen</translation>
    </message>
    <message>
        <source>remove signals on %1</source>
        <translation>Ampel an %1 entfernen</translation>
    </message>
    <message>
        <source>add a crossing of %1</source>
        <translation>Überweg über %1 anlegen</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>Passt nicht: %1</translation>
    </message>
    <message>
        <source>In force until %1</source>
        <translation>In Kraft bis %1</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>In Kraft</translation>
    </message>
    <message>
        <source>Over since %1</source>
        <translation>Beendet seit %1</translation>
    </message>
    <message>
        <source>Scheduled from %1 until %2</source>
        <translation>Geplant von %1 bis %2</translation>
    </message>
    <message>
        <source>Scheduled from %1</source>
        <translation>Geplant ab %1</translation>
    </message>
    <message>
        <source>%L1&#xa0;×&#xa0;%L2&#xa0;m</source>
        <translation>%L1&#xa0;×&#xa0;%L2&#xa0;m</translation>
    </message>
    <message>
        <source>the land at %1,%2</source>
        <translation>Position %1,%2</translation>
    </message>
</context>
<context>
    <name>EventSentence</name>
    <message>
        <source>%1 set off for %2 to %3.</source>
        <translation>%1 brach zu „%3“ auf, Ziel: %2.</translation>
    </message>
    <message>
        <source>%1 arrived at %2.</source>
        <translation>%1 erreichte %2.</translation>
    </message>
    <message>
        <source>%1 started %3 at %2.</source>
        <translation>%1 begann „%3“ (%2).</translation>
    </message>
    <message>
        <source>%1 finished %3 at %2.</source>
        <translation>%1 beendete „%3“ (%2).</translation>
    </message>
    <message>
        <source>%1 had nothing to do at %2.</source>
        <translation>%1 hatte nichts zu tun (%2).</translation>
    </message>
    <message>
        <source>%1 crossed %2, heading for %3.</source>
        <translation>%1 durchquerte %2, Ziel: %3.</translation>
    </message>
    <message>
        <source>%1 took “%2” from %3 to %4.</source>
        <translation>%1 nahm „%2“ von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 called lift “%2” to go from %3 to %4.</source>
        <translation>%1 rief Aufzug „%2“ für die Fahrt von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 boarded lift “%2” to go from %3 to %4.</source>
        <translation>%1 stieg in Aufzug „%2“ für die Fahrt von %3 bis %4.</translation>
    </message>
    <message>
        <source>%1 joined the line at %2.</source>
        <translation>%1 stellte sich bei %2 an.</translation>
    </message>
    <message>
        <source>%1 was served at %2.</source>
        <translation>%1 wurde bei %2 bedient.</translation>
    </message>
    <message>
        <source>%1 reserved a seat at %2.</source>
        <translation>%1 reservierte einen Platz bei %2.</translation>
    </message>
    <message>
        <source>%1 paid %2 at %3.</source>
        <translation>%1 zahlte %2 bei %3.</translation>
    </message>
    <message>
        <source>%1 answered the repair request from %2.</source>
        <translation>%1 nahm den Reparaturauftrag von %2 an.</translation>
    </message>
    <message>
        <source>%1 repaired %2.</source>
        <translation>%1 reparierte %2.</translation>
    </message>
    <message>
        <source>%1 asked for a repair.</source>
        <translation>%1 forderte eine Reparatur an.</translation>
    </message>
    <message>
        <source>%1 closed for want of customers.</source>
        <translation>%1 schloss mangels Kundschaft.</translation>
    </message>
    <message>
        <source>%1 lost its tenant, whose workers were unhappy.</source>
        <translation>%1 verlor den Mieter, dessen Belegschaft unzufrieden war.</translation>
    </message>
    <message>
        <source>%1 was let to a new tenant.</source>
        <translation>%1 wurde neu vermietet.</translation>
    </message>
    <message>
        <source>The day ended, and rent fell due.</source>
        <translation>Der Tag endete, und die Miete wurde fällig.</translation>
    </message>
    <message>
        <source>%1 waited to cross, heading for %2.</source>
        <translation>%1 wartete am Überweg, Ziel: %2.</translation>
    </message>
    <message>
        <source>%1 drove off from %2, heading for %3.</source>
        <translation>%1 fuhr los (%2), Ziel: %3.</translation>
    </message>
    <message>
        <source>%1 found no space at %2, and drove on to %3.</source>
        <translation>%1 fand bei %2 keinen Stellplatz und fuhr weiter zu %3.</translation>
    </message>
    <message>
        <source>%1 parked at %2.</source>
        <translation>%1 parkte (%2).</translation>
    </message>
    <message>
        <source>Through traffic: %1 came along %2, to leave by %3.</source>
        <translation>Durchgangsverkehr: %1 kam über %2, um über %3 hinauszufahren.</translation>
    </message>
    <message>
        <source>Through traffic: %1 left the city.</source>
        <translation>Durchgangsverkehr: %1 verließ die Stadt.</translation>
    </message>
    <message>
        <source>To clear a gridlock, %1 was towed away.</source>
        <translation>Um eine Blockade aufzulösen, wurde %1 abgeschleppt.</translation>
    </message>
    <message>
        <source>the car of person %1</source>
        <translation>das Auto von Person %1</translation>
    </message>
    <message>
        <source>a car</source>
        <translation>ein Auto</translation>
    </message>
    <message>
        <source>a van</source>
        <translation>ein Transporter</translation>
    </message>
    <message>
        <source>a lorry</source>
        <translation>ein Lkw</translation>
    </message>
    <message>
        <source>A collision between %1 and %2.</source>
        <translation>Ein Unfall; beteiligt: %1 und %2.</translation>
    </message>
    <message>
        <source>person %1, on foot</source>
        <translation>Person %1 zu Fuß</translation>
    </message>
    <message>
        <source>%1 went to fetch the car from %2, heading for %3.</source>
        <translation>%1 ging das Auto holen (%2), Ziel: %3.</translation>
    </message>
    <message>
        <source>%1 walked towards the car at %2, to drive to %3.</source>
        <translation>%1 ging zum Auto (%2), Fahrtziel: %3.</translation>
    </message>
    <message>
        <source>%1 set out on foot for %2, as driving would save too little.</source>
        <translation>%1 ging zu Fuß los, da Fahren zu wenig sparen würde; Ziel: %2.</translation>
    </message>
    <message>
        <source>%1 set out on foot for %2, for want of parking.</source>
        <translation>%1 ging mangels Stellplatz zu Fuß los, Ziel: %2.</translation>
    </message>
    <message>
        <source>%1 set out on foot for %2, as no road leads there.</source>
        <translation>%1 ging zu Fuß los, da keine Straße hinführt; Ziel: %2.</translation>
    </message>
    <message>
        <source>%1 walked on towards %2.</source>
        <translation>%1 ging weiter, Ziel: %2.</translation>
    </message>
    <message>
        <source>%1 took to the street, heading for %2.</source>
        <translation>%1 trat auf die Straße, Ziel: %2.</translation>
    </message>
    <message>
        <source>%1 came in at %2.</source>
        <translation>%1 kam in die Stadt (%2).</translation>
    </message>
    <message>
        <source>%1, a newcomer, moved in at %2.</source>
        <translation>%1 zog neu zu (%2).</translation>
    </message>
    <message>
        <source>%1 found a home, and moved in at %2.</source>
        <translation>%1 fand eine Wohnung und zog ein (%2).</translation>
    </message>
    <message>
        <source>A rule told %1 to leave the city.</source>
        <translation>Eine Regel wies %1 an, die Stadt zu verlassen.</translation>
    </message>
    <message>
        <source>The rules stopped telling %1 where to go.</source>
        <translation>Die Regeln gaben %1 kein Ziel mehr vor.</translation>
    </message>
    <message>
        <source>A rule sent %1 to %2 to %3.</source>
        <translation>Eine Regel schickte %1 zu „%3“ los, Ziel: %2.</translation>
    </message>
    <message>
        <source>A rule sent %1 to %2.</source>
        <translation>Eine Regel schickte %1 los, Ziel: %2.</translation>
    </message>
    <message>
        <source>A rule lowered the need “%2” of %1 by %3.</source>
        <translation>Eine Regel senkte das Bedürfnis „%2“ von %1 um %3.</translation>
    </message>
    <message>
        <source>A rule raised the need “%2” of %1 by %3.</source>
        <translation>Eine Regel erhöhte das Bedürfnis „%2“ von %1 um %3.</translation>
    </message>
    <message>
        <source>%1 said: “%2”</source>
        <translation>%1 sagte: „%2“</translation>
    </message>
    <message>
        <source>%1 told %2: “%3”</source>
        <translation>%1 sagte zu %2: „%3“</translation>
    </message>
    <message>
        <source>The tally “%1” went down by %2.</source>
        <translation>Der Zähler „%1“ sank um %2.</translation>
    </message>
    <message>
        <source>The tally “%1” went up by %2.</source>
        <translation>Der Zähler „%1“ stieg um %2.</translation>
    </message>
    <message>
        <source>%3 lost %2 in the tally “%1”.</source>
        <translation>%3 verlor %2 im Zähler „%1“.</translation>
    </message>
    <message>
        <source>%3 scored %2 in the tally “%1”.</source>
        <translation>%3 erzielte %2 im Zähler „%1“.</translation>
    </message>
    <message>
        <source>The rules stopped, at a fault on line %1.</source>
        <translation>Die Regeln stoppten wegen eines Fehlers in Zeile %1.</translation>
    </message>
    <message>
        <source>The rules stopped at a fault.</source>
        <translation>Die Regeln stoppten wegen eines Fehlers.</translation>
    </message>
    <message>
        <source>%1 left the city for good, as their job had gone.</source>
        <translation>%1 verließ die Stadt für immer, da die Arbeitsstelle weggefallen war.</translation>
    </message>
    <message>
        <source>%1 left the city, which had no home for them any more.</source>
        <translation>%1 verließ die Stadt, da es keine Wohnung mehr gab.</translation>
    </message>
    <message>
        <source>%1 left the city, as a rule told them to.</source>
        <translation>%1 verließ die Stadt auf Anweisung einer Regel.</translation>
    </message>
    <message>
        <source>%1 was unhappy, and moved out of %2.</source>
        <translation>%1 war unzufrieden und zog weg (%2).</translation>
    </message>
    <message>
        <source>%1 found no seat at %2.</source>
        <translation>%1 fand bei %2 keinen Platz.</translation>
    </message>
    <message>
        <source>%1 balked at the line at %2.</source>
        <translation>%1 war die Schlange bei %2 zu lang.</translation>
    </message>
    <message>
        <source>%1 gave up waiting at %2.</source>
        <translation>%1 gab das Warten bei %2 auf.</translation>
    </message>
    <message>
        <source>%1 found %2 closed.</source>
        <translation>%1 fand %2 geschlossen vor.</translation>
    </message>
    <message>
        <source>%1 came to the end of “%2”.</source>
        <translation>%1 war mit „%2“ fertig.</translation>
    </message>
    <message>
        <source>%1 gave up “%2”.</source>
        <translation>%1 gab „%2“ auf.</translation>
    </message>
    <message>
        <source>%1 began “%2”.</source>
        <translation>%1 begann „%2“.</translation>
    </message>
    <message>
        <source>%1 went on with “%2”, with %3 as the target.</source>
        <translation>%1 setzte „%2“ fort, Ziel: %3.</translation>
    </message>
    <message>
        <source>%1 went on with “%2”.</source>
        <translation>%1 setzte „%2“ fort.</translation>
    </message>
    <message>
        <source>%1 found nowhere to %2, and lost %3 of happiness.</source>
        <translation>%1 fand keinen Ort für „%2“ und verlor %3 Zufriedenheit.</translation>
    </message>
    <message>
        <source>%1 lost %2 of happiness to %3 at %4.</source>
        <translation>%1 verlor %2 Zufriedenheit: %3 (%4).</translation>
    </message>
    <message>
        <source>%1 lost %2 of happiness to %3, heading for %4.</source>
        <translation>%1 verlor %2 Zufriedenheit: %3; Ziel: %4.</translation>
    </message>
    <message>
        <source>Car %1 of lift “%2” stopped at %3.</source>
        <translation>Kabine %1 von Aufzug „%2“ hielt: %3.</translation>
    </message>
    <message>
        <source>Car %1 of lift “%2” headed from %3 to %4.</source>
        <translation>Kabine %1 von Aufzug „%2“ fuhr von %3 in Richtung %4.</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>A frame could not be drawn.</source>
        <translation>Ein Einzelbild konnte nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
</context>
<context>
    <name>FitCharts</name>
    <message>
        <source>Share of the people by time of day</source>
        <translation>Anteil der Personen nach Uhrzeit</translation>
    </message>
    <message>
        <source>dashed: target · solid: simulation</source>
        <translation>gestrichelt: Vorgabe · Linie: Simulation</translation>
    </message>
    <message>
        <source>dashed: target</source>
        <translation>gestrichelt: Vorgabe</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: target %2, simulation %3</source>
        <translation>%1: Vorgabe %2, Simulation %3</translation>
    </message>
    <message>
        <source>Error by round</source>
        <translation>Fehler je Runde</translation>
    </message>
    <message>
        <source>in percentage points, on the search&apos;s own seeds</source>
        <translation>in Prozentpunkten, mit den Seeds der Suche</translation>
    </message>
    <message>
        <source>Round %L1: %L2 points</source>
        <translation>Runde %L1: %L2 Punkte</translation>
    </message>
</context>
<context>
    <name>FitWords</name>
    <message>
        <source>%1–%2</source>
        <translation>%1–%2</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>konstant</translation>
    </message>
    <message>
        <source>×%1 all day</source>
        <translation>×%1 ganztags</translation>
    </message>
    <message>
        <source>×%1–%2, peak %3</source>
        <translation>×%1–%2, Spitze %3</translation>
    </message>
    <message>
        <source>new</source>
        <translation>neu</translation>
    </message>
    <message>
        <source>Measuring the city&apos;s own day…</source>
        <translation>Tag der Stadt wird gemessen…</translation>
    </message>
    <message>
        <source>Testing the result on new seeds…</source>
        <translation>Ergebnis wird mit neuen Seeds geprüft…</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>Runde %L1 von %L2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>Change in each round</source>
        <translation>Änderung je Runde</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>walking</source>
        <translation>zu Fuß</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>per Auto</translation>
    </message>
</context>
<context>
    <name>FlowSketcher</name>
    <message>
        <source>%1 or more</source>
        <translation>ab %1</translation>
    </message>
    <message>
        <source>People an hour, at the peak</source>
        <translation>Personen pro Spitzenstunde</translation>
    </message>
    <message>
        <source>Vehicles an hour, at the peak</source>
        <translation>Fahrzeuge pro Spitzenstunde</translation>
    </message>
    <message>
        <source>%L1 % or more</source>
        <translation>ab %L1 %</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Pavements: flow over capacity</source>
        <translation>Gehwege: Auslastung</translation>
    </message>
    <message>
        <source>Lanes: flow over capacity</source>
        <translation>Spuren: Auslastung</translation>
    </message>
    <message>
        <source>No edit to compare with yet</source>
        <translation>Noch kein Eingriff zum Vergleich</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>%1 mehr</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>%1 weniger</translation>
    </message>
    <message>
        <source>Change in people an hour</source>
        <translation>Änderung in Personen pro Stunde</translation>
    </message>
    <message>
        <source>Change in vehicles an hour</source>
        <translation>Änderung in Fahrzeugen pro Stunde</translation>
    </message>
    <message>
        <source>The city has no %1</source>
        <translation>Die Stadt hat keinen Ort vom Typ %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 min or more</source>
        <translation>ab %1 min</translation>
    </message>
    <message>
        <source>Walk to the nearest %1</source>
        <translation>Gehzeit zum nächsten Ort: %1</translation>
    </message>
    <message>
        <source>Working out the change…</source>
        <translation>Die Änderung wird berechnet…</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>A keyword.</source>
        <translation>Ein Schlüsselwort.</translation>
    </message>
    <message>
        <source>A type.</source>
        <translation>Ein Typ.</translation>
    </message>
    <message>
        <source>An option, now %1.</source>
        <translation>Eine Option, derzeit %1.</translation>
    </message>
    <message>
        <source>A choice of an option.</source>
        <translation>Ein Auswahlwert einer Option.</translation>
    </message>
    <message>
        <source>A value of type %1.</source>
        <translation>Ein Wert vom Typ %1.</translation>
    </message>
    <message>
        <source>A table of the scenario, to declare with “from csv”.</source>
        <translation>Eine Tabelle des Szenarios, mit „from csv“ zu deklarieren.</translation>
    </message>
    <message>
        <source>A variable of this rule.</source>
        <translation>Eine Variable dieser Regel.</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>%1 % happy</source>
        <translation>%1 % zufrieden</translation>
    </message>
    <message>
        <source>%1 % happy: %2</source>
        <translation>%1 % zufrieden: %2</translation>
    </message>
    <message>
        <source>Unhappiness at home and at work</source>
        <translation>Unzufriedenheit zu Hause und bei der Arbeit</translation>
    </message>
    <message>
        <source>People there, on average</source>
        <translation>Anwesende im Mittel</translation>
    </message>
    <message>
        <source>Walkers an hour</source>
        <translation>Passanten pro Stunde</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>About Workaday</source>
        <translation>Über Workaday</translation>
    </message>
    <message>
        <source>Cities of people who decide for themselves.</source>
        <translation>Städte voller Menschen, die selbst entscheiden.</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>Freie Software unter der GNU General Public License, Version 3, ohne Gewährleistung.</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;Shortcuts and camera</source>
        <translation>&amp;Tastenkürzel und Kamera</translation>
    </message>
    <message>
        <source>&amp;About Workaday</source>
        <translation>Über Workada&amp;y</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>&amp;Rundgang starten</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>&amp;Beispiele…</translation>
    </message>
    <message>
        <source>&amp;Welcome…</source>
        <translation>&amp;Willkommen…</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>demolish %1</source>
        <translation>%1 abreißen</translation>
    </message>
    <message>
        <source>a tower&apos;s size follows from its floors</source>
        <translation>die Größe eines Hochhauses ergibt sich aus seinen Etagen</translation>
    </message>
    <message>
        <source>drag to resize %1</source>
        <translation>ziehen, um die Größe von %1 zu ändern</translation>
    </message>
    <message>
        <source>resize %1 to %2</source>
        <translation>Größe von %1 auf %2 ändern</translation>
    </message>
    <message>
        <source>nobody drives in this city; raise people.car_share</source>
        <translation>in dieser Stadt fährt niemand Auto; erhöhen Sie people.car_share</translation>
    </message>
    <message>
        <source>set the parking spaces of %2 to %L1</source>
        <translation>Stellplätze von %2 auf %L1 setzen</translation>
    </message>
    <message>
        <source>no kind of place is a car park; add one in the Scenario dock</source>
        <translation>kein Ortstyp ist ein Parkplatz; fügen Sie unter „Szenario“ einen hinzu</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>drag to paint a zone</source>
        <translation>ziehen, um eine Zone zu malen</translation>
    </message>
    <message>
        <source>the period that is chosen is already over</source>
        <translation>der gewählte Zeitraum ist schon vorbei</translation>
    </message>
    <message>
        <source>reopen the footpath</source>
        <translation>Fußweg wieder freigeben</translation>
    </message>
    <message>
        <source>reopen %1</source>
        <translation>%1 wieder freigeben</translation>
    </message>
    <message>
        <source>signals need a junction of three or more arms</source>
        <translation>eine Ampel braucht eine Kreuzung mit mindestens drei Armen</translation>
    </message>
    <message>
        <source>choose its other end</source>
        <translation>anderes Ende wählen</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>hier beginnen</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>%1 (replay)</source>
        <translation>%1 (Wiedergabe)</translation>
    </message>
    <message>
        <source>there</source>
        <extracomment>Heads the column of how many people are doing an activity.</extracomment>
        <translation>dort</translation>
    </message>
    <message>
        <source>en route</source>
        <extracomment>Heads the column of how many people are on their way to an activity.</extracomment>
        <translation>unterwegs</translation>
    </message>
</context>
<context>
    <name>MapChoice</name>
    <message>
        <source>OpenStreetMap extracts (*.osm *.osm.gz *.osm.bz2 *.pbf);;All files (*)</source>
        <translation>OpenStreetMap-Auszüge (*.osm *.osm.gz *.osm.bz2 *.pbf);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The scenario&apos;s map is no longer where it was.</source>
        <translation>Die Karte des Szenarios liegt nicht mehr an ihrem Ort.</translation>
    </message>
    <message>
        <source>&amp;Find the map…</source>
        <translation>Karte &amp;suchen…</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>%1 suchen</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Workaday cannot start: %1</source>
        <translation>Workaday kann nicht starten: %1</translation>
    </message>
</context>
<context>
    <name>MoodKey</name>
    <message>
        <source>chief cause</source>
        <translation>Hauptursache</translation>
    </message>
    <message>
        <source>unhappy</source>
        <extracomment>Heads the column of how many people are unhappy for each cause.</extracomment>
        <translation>unzufrieden</translation>
    </message>
    <message>
        <source>A longer bar is more happiness lost.</source>
        <translation>Je länger der Balken, desto größer der Verlust.</translation>
    </message>
</context>
<context>
    <name>OrderQueue</name>
    <message>
        <source>An edit was not made: the scenario, the run or the playhead changed while it was checked.</source>
        <translation>Ein Eingriff wurde nicht ausgeführt: Szenario, Lauf oder Zeitmarke haben sich während der Prüfung geändert.</translation>
    </message>
    <message>
        <source>That edit has changed meanwhile.</source>
        <translation>Dieser Eingriff hat sich inzwischen geändert.</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>They count when the scorer is “considerations”.</source>
        <translation>Sie zählen bei der Bewertungsart „Kriterien“.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 not in use</source>
        <translation>%1 (ungenutzt)</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Add a &amp;need…</source>
        <translation>Neues &amp;Bedürfnis…</translation>
    </message>
    <message>
        <source>A need grows until someone acts on it.</source>
        <translation>Ein Bedürfnis steigt, bis jemand danach handelt.</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>Add an &amp;activity…</source>
        <translation>Neue &amp;Aktivität…</translation>
    </message>
    <message>
        <source>An activity relieves or worsens needs.</source>
        <translation>Eine Aktivität lindert oder verstärkt Bedürfnisse.</translation>
    </message>
    <message>
        <source>Kinds of place</source>
        <translation>Ortstypen</translation>
    </message>
    <message>
        <source>Add a kind of &amp;place…</source>
        <translation>Neuer &amp;Ortstyp…</translation>
    </message>
    <message>
        <source>A place offers activities.</source>
        <translation>Ein Ort bietet Aktivitäten an.</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Add a &amp;group…</source>
        <translation>Neue &amp;Gruppe…</translation>
    </message>
    <message>
        <source>A group, such as students, has its own head, rates and weights.</source>
        <translation>Eine Gruppe, etwa Studierende, hat eigene Denkweise, Raten und Gewichte.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Add a &amp;trait…</source>
        <translation>Neues &amp;Merkmal…</translation>
    </message>
    <message>
        <source>A trait, such as sporty, varies each person&apos;s weights.</source>
        <translation>Ein Merkmal, etwa sportlich, variiert die Gewichte jeder Person.</translation>
    </message>
    <message>
        <source>Considerations</source>
        <translation>Kriterien</translation>
    </message>
    <message>
        <source>Add a &amp;consideration…</source>
        <translation>Neues &amp;Kriterium…</translation>
    </message>
    <message>
        <source>Each takes one input through a curve.</source>
        <translation>Jedes führt eine Eingabe durch eine Kurve.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Stundenplan</translation>
    </message>
    <message>
        <source>Add a &amp;line to the timetable…</source>
        <translation>Neue &amp;Stundenplanzeile…</translation>
    </message>
    <message>
        <source>People with the timetable head follow it.</source>
        <translation>Ihm folgt, wer die Denkweise „Stundenplan“ hat.</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>Skripte</translation>
    </message>
    <message>
        <source>Add a sc&amp;ript…</source>
        <translation>Neues &amp;Skript…</translation>
    </message>
    <message>
        <source>A script, such as getting lunch, is a list of steps.</source>
        <translation>Ein Skript, etwa fürs Mittagessen, ist eine Liste von Schritten.</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>Zeitpläne</translation>
    </message>
    <message>
        <source>Add a &amp;schedule…</source>
        <translation>Neuer &amp;Zeitplan…</translation>
    </message>
    <message>
        <source>People with the routine head follow one.</source>
        <translation>Einem davon folgt, wer die Denkweise „Routine“ hat.</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Zeitblöcke</translation>
    </message>
    <message>
        <source>Add a s&amp;pan…</source>
        <translation>Neuer Zeit&amp;block…</translation>
    </message>
    <message>
        <source>A span fills some hours of the day.</source>
        <translation>Ein Zeitblock füllt einige Stunden des Tages.</translation>
    </message>
    <message>
        <source>One-offs</source>
        <translation>Termine</translation>
    </message>
    <message>
        <source>Add a &amp;one-off…</source>
        <translation>Neuer &amp;Termin…</translation>
    </message>
    <message>
        <source>A one-off may interrupt a span.</source>
        <translation>Ein Termin kann einen Zeitblock unterbrechen.</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>Hochhäuser</translation>
    </message>
    <message>
        <source>Add a &amp;tower…</source>
        <translation>Neues &amp;Hochhaus…</translation>
    </message>
    <message>
        <source>A tower has floors of places, stairs and lifts.</source>
        <translation>Ein Hochhaus hat Etagen mit Orten, Treppen und Aufzüge.</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Etagen</translation>
    </message>
    <message>
        <source>Add a set of &amp;floors…</source>
        <translation>Neue &amp;Etagengruppe…</translation>
    </message>
    <message>
        <source>It is built once some floors hold a kind of place.</source>
        <translation>Es wird gebaut, sobald Etagen einen Ortstyp enthalten.</translation>
    </message>
    <message>
        <source>Connectors</source>
        <translation>Verbindungen</translation>
    </message>
    <message>
        <source>Add a &amp;connector…</source>
        <translation>Neue &amp;Verbindung…</translation>
    </message>
    <message>
        <source>Stairs, escalators and lifts join the floors.</source>
        <translation>Treppen, Rolltreppen und Aufzüge verbinden die Etagen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Add an &amp;option…</source>
        <translation>Neue &amp;Option…</translation>
    </message>
    <message>
        <source>Rules read an option by its name, and a knob sets it.</source>
        <translation>Regeln lesen eine Option über ihren Namen, und ein Regler stellt sie ein.</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Add a &amp;table…</source>
        <translation>Neue &amp;Tabelle…</translation>
    </message>
    <message>
        <source>A table gives rules the rows of a CSV file.</source>
        <translation>Eine Tabelle liefert den Regeln die Zeilen einer CSV-Datei.</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>The flow estimate</source>
        <translation>Verkehrsschätzung</translation>
    </message>
    <message>
        <source>Scoring and choosing</source>
        <translation>Bewerten und Wählen</translation>
    </message>
    <message>
        <source>The random head</source>
        <translation>Denkweise „zufällig“</translation>
    </message>
    <message>
        <source>The routine head</source>
        <translation>Denkweise „Routine“</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>Instandhaltung</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>The mix in each zone</source>
        <translation>Mischung je Zone</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Zentrum</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Outskirts</source>
        <translation>Stadtrand</translation>
    </message>
    <message>
        <source>Riverside</source>
        <translation>Flussufer</translation>
    </message>
</context>
<context>
    <name>OverseerTabs</name>
    <message>
        <source>Which table is shown</source>
        <translation>Angezeigte Tabelle</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
</context>
<context>
    <name>PersonChart</name>
    <message>
        <source>Needs and activities, last three days</source>
        <translation>Bedürfnisse und Aktivitäten, letzte 3 Tage</translation>
    </message>
    <message>
        <source>╌ threshold</source>
        <translation>╌ Schwelle</translation>
    </message>
</context>
<context>
    <name>PersonFacts</name>
    <message>
        <source>Schedule</source>
        <translation>Zeitplan</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>None: they are outside.</source>
        <translation>Keiner: Die Person ist außerhalb.</translation>
    </message>
    <message>
        <source>None: they have moved out.</source>
        <translation>Keiner: Die Person ist weggezogen.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Wohnung</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>a gap between spans</source>
        <translation>eine Lücke zwischen Zeitblöcken</translation>
    </message>
    <message>
        <source>“%1”, which interrupts %2</source>
        <translation>„%1“; unterbricht %2</translation>
    </message>
    <message>
        <source>none: their needs decide</source>
        <translation>keiner: Die Bedürfnisse entscheiden</translation>
    </message>
    <message>
        <source>none</source>
        <translation>–</translation>
    </message>
    <message>
        <source>none: they gave the script up</source>
        <translation>keiner: Das Skript wurde aufgegeben</translation>
    </message>
    <message>
        <source>none: the script has ended</source>
        <translation>keiner: Das Skript ist zu Ende</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>out of the city, by %1</source>
        <translation>außerhalb der Stadt, über %1</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>took %1</source>
        <translation>kostete %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>Kündigung</translation>
    </message>
    <message>
        <source>Moved in</source>
        <translation>Zugezogen</translation>
    </message>
    <message>
        <source>The city has no home for them. They come back when it has.</source>
        <translation>Die Stadt hat keine Wohnung für die Person. Sie kommt zurück, sobald es eine gibt.</translation>
    </message>
    <message>
        <source>None. They are outside.</source>
        <translation>Keine. Die Person ist außerhalb.</translation>
    </message>
    <message>
        <source>They have moved out.</source>
        <translation>Die Person ist weggezogen.</translation>
    </message>
    <message>
        <source>Given: they are about to move out.</source>
        <translation>Erfolgt: Die Person zieht bald weg.</translation>
    </message>
    <message>
        <source>None. They commute, and leave only if their workplace does.</source>
        <translation>Keine. Die Person pendelt und geht nur, wenn ihre Arbeitsstätte wegfällt.</translation>
    </message>
    <message>
        <source>Not given.</source>
        <translation>Nicht erfolgt.</translation>
    </message>
    <message>
        <source>Not yet. Unhappy midnights in a row: %L1 of %L2.</source>
        <translation>Noch nicht. Um Mitternacht unzufrieden, in Folge: %L1 von %L2.</translation>
    </message>
</context>
<context>
    <name>PickedSet</name>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>%1, the first %L2</source>
        <translation>%1, die ersten %L2</translation>
    </message>
</context>
<context>
    <name>PlaceFacts</name>
    <message>
        <source>Demolished</source>
        <translation>Abgerissen</translation>
    </message>
    <message>
        <source>It no longer stands at this moment.</source>
        <translation>Zu diesem Zeitpunkt steht der Ort nicht mehr.</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>Abgeschnitten</translation>
    </message>
    <message>
        <source>No walk leads to it, so nobody can use it.</source>
        <translation>Zu Fuß führt kein Weg hin, also kann ihn niemand nutzen.</translation>
    </message>
    <message>
        <source>Its own hours</source>
        <translation>Eigene Zeiten</translation>
    </message>
    <message>
        <source>all day</source>
        <translation>ganztags</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Its own seats</source>
        <translation>Eigene Kapazität</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Its own spaces</source>
        <translation>Eigene Stellplätze</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>Leerstand</translation>
    </message>
    <message>
        <source>since day %1; a new tenant comes on day %2</source>
        <translation>seit Tag %1; ein neuer Mieter kommt an Tag %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 taken</source>
        <translation>%L1 von %L2 belegt</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>%1, %L2 reserved</source>
        <translation>%1, %L2 reserviert</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>%L1 waiting; the next can expect %L2 min</source>
        <translation>%L1 in der Schlange; wer jetzt kommt, wartet etwa %L2 min</translation>
    </message>
    <message>
        <source>%L1 of %L2 spaces taken</source>
        <translation>%L1 von %L2 Stellplätzen belegt</translation>
    </message>
    <message>
        <source>%L1 parked, and always room for more</source>
        <translation>%L1 geparkt, und immer Platz für mehr</translation>
    </message>
    <message>
        <source>no spaces</source>
        <translation>keine Stellplätze</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parken</translation>
    </message>
    <message>
        <source>%1, besides the residents&apos; own</source>
        <translation>%1, neben denen der Bewohner</translation>
    </message>
    <message>
        <source>Patronage</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>%L1 let in, %L2 refused</source>
        <translation>%L1 eingelassen, %L2 abgewiesen</translation>
    </message>
    <message>
        <source>takings %1</source>
        <translation>Einnahmen %1</translation>
    </message>
    <message>
        <source>rent paid %1</source>
        <translation>gezahlte Miete %1</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>Geld</translation>
    </message>
    <message>
        <source>run down</source>
        <translation>verwahrlost</translation>
    </message>
    <message>
        <source>a repair is in hand</source>
        <translation>eine Reparatur ist im Gang</translation>
    </message>
    <message>
        <source>its repair request awaits an answer</source>
        <translation>der Reparaturauftrag ist noch offen</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>Abnutzung</translation>
    </message>
    <message>
        <source>%L1, the mean of %L2 commuting this way</source>
        <translation>%L1, Mittel von %L2 hier Pendelnden</translation>
    </message>
    <message>
        <source>%L1, the mean of %L2 living here</source>
        <translation>%L1, Mittel von %L2 hier Wohnenden</translation>
    </message>
    <message>
        <source>%L1, the mean of %L2 working here</source>
        <translation>%L1, Mittel von %L2 hier Arbeitenden</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Chief cause</source>
        <translation>Hauptursache</translation>
    </message>
</context>
<context>
    <name>Plot</name>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>Pointer</name>
    <message>
        <source>%1: %2 there, %3 in line</source>
        <translation>%1: %2 dort, %3 in der Schlange</translation>
    </message>
    <message>
        <source>Floors %1 to %2</source>
        <translation>Etagen %1 bis %2</translation>
    </message>
    <message>
        <source>Lobby on floor %1</source>
        <translation>Lobby auf Etage %1</translation>
    </message>
    <message>
        <source>Cars: %1, for %2 each</source>
        <translation>Kabinen: %1, für je %2</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>Wartende: %L1</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
</context>
<context>
    <name>QLabel</name>
    <message>
        <source>None yet. Build and bulldoze in the Edit workspace.</source>
        <translation>Noch keine. Gebaut und abgerissen wird im Arbeitsbereich „Bauen“.</translation>
    </message>
    <message>
        <source>%L1 so far. The Edit workspace lists them.</source>
        <translation>Bisher %L1. Der Arbeitsbereich „Bauen“ listet sie auf.</translation>
    </message>
    <message>
        <source>None yet. Write them in the Rules workspace (F6).</source>
        <translation>Noch keine. Schreiben Sie sie im Arbeitsbereich „Regeln“ (F6).</translation>
    </message>
    <message>
        <source>Lines: %L1. Edit them in the Rules workspace (F6).</source>
        <translation>Zeilen: %L1. Bearbeiten Sie sie im Arbeitsbereich „Regeln“ (F6).</translation>
    </message>
</context>
<context>
    <name>QPushButton</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>RankingChart</name>
    <message>
        <source>mean size of its effect (μ*)</source>
        <translation>mittlere Effektstärke (μ*)</translation>
    </message>
    <message>
        <source>mean effect, with its sign (μ)</source>
        <translation>mittlerer Effekt, mit Vorzeichen (μ)</translation>
    </message>
    <message>
        <source>total, with interactions</source>
        <translation>gesamt, mit Wechselwirkungen</translation>
    </message>
    <message>
        <source>by itself (first order)</source>
        <translation>allein (erste Ordnung)</translation>
    </message>
    <message>
        <source>Too few runs are done for a ranking.</source>
        <translation>Für eine Rangfolge sind zu wenige Läufe fertig.</translation>
    </message>
    <message>
        <source>What moves it most, with 95 % intervals</source>
        <translation>Die stärksten Einflüsse, mit 95-%-Intervallen</translation>
    </message>
    <message>
        <source>%1
%2: %3
95 % interval: %4 to %5</source>
        <translation>%1
%2: %3
95-%-Intervall: %4 bis %5</translation>
    </message>
    <message>
        <source>Change in the figure over the parameter&apos;s whole range</source>
        <translation>Änderung der Kennzahl über den ganzen Bereich des Parameters</translation>
    </message>
    <message>
        <source>Sobol index: its share of the figure&apos;s variance</source>
        <translation>Sobol-Index: Anteil an der Varianz der Kennzahl</translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>Der Ordner %1 kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>In den Ordner %1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1: kann nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>A newer Workaday wrote its file.</source>
        <translation>Die Datei stammt von einem neueren Workaday.</translation>
    </message>
    <message>
        <source>Its file is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder unvollständig.</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>The last change was made on %1. It was never saved to a file.</source>
        <translation>Letzte Änderung: %1. Die Arbeit wurde nie in einer Datei gespeichert.</translation>
    </message>
    <message>
        <source>The last change was made on %1. Restoring leaves %2 as it is until you save.</source>
        <translation>Letzte Änderung: %1. Beim Wiederherstellen bleibt %2 unverändert, bis Sie speichern.</translation>
    </message>
    <message numerus="yes">
        <source>There are also %n older piece(s) of unsaved work.</source>
        <translation>
            <numerusform>Es gibt außerdem %n älteren ungespeicherten Stand.</numerusform>
            <numerusform>Es gibt außerdem %n ältere ungespeicherte Stände.</numerusform>
        </translation>
    </message>
    <message>
        <source>Workaday stopped with unsaved changes to %1.</source>
        <translation>Workaday wurde mit ungespeicherten Änderungen an %1 beendet.</translation>
    </message>
    <message>
        <source>&amp;Restore them</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>&amp;Später entscheiden</translation>
    </message>
    <message>
        <source>What there is of it is kept in %1, which a text editor can open.</source>
        <translation>Was davon übrig ist, liegt in %1 und lässt sich mit einem Texteditor öffnen.</translation>
    </message>
    <message>
        <source>Some unsaved work cannot be restored.</source>
        <translation>Ein ungespeicherter Stand lässt sich nicht wiederherstellen.</translation>
    </message>
</context>
<context>
    <name>RuleWords</name>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
    <message>
        <source>%1 µs</source>
        <translation>%1 µs</translation>
    </message>
    <message>
        <source>The rules have stopped at line %1, column %2: %3; %4</source>
        <translation>Die Regeln stoppten in Zeile %1, Spalte %2: %3; %4</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3; %4</source>
        <translation>Zeile %1, Spalte %2: %3; %4</translation>
    </message>
    <message>
        <source>A table, which keeps its rows. Line %1.</source>
        <translation>Eine Tabelle, die ihre Zeilen behält. Regelzeile %1.</translation>
    </message>
    <message>
        <source>An event, whose rows last one tick. Line %1.</source>
        <translation>Ein Ereignis, dessen Zeilen einen Takt lang gelten. Regelzeile %1.</translation>
    </message>
    <message>
        <source>A timer: the rows that are running. Line %1.</source>
        <translation>Ein Timer: die laufenden Zeilen. Regelzeile %1.</translation>
    </message>
    <message>
        <source>A queue: the rows whose turn it is. Line %1.</source>
        <translation>Eine Warteschlange: die Zeilen, die an der Reihe sind. Regelzeile %1.</translation>
    </message>
    <message>
        <source>What the rule on line %1 does at this tick.</source>
        <translation>Was die Regel in Zeile %1 in diesem Takt tut.</translation>
    </message>
    <message>
        <source>The rows that are new at this tick. Line %1.</source>
        <translation>Die in diesem Takt neuen Zeilen. Regelzeile %1.</translation>
    </message>
    <message>
        <source>The rows that have gone at this tick. Line %1.</source>
        <translation>Die in diesem Takt entfallenen Zeilen. Regelzeile %1.</translation>
    </message>
    <message>
        <source>Derived by its rules at each tick. Line %1.</source>
        <translation>In jedem Takt aus seinen Regeln abgeleitet. Regelzeile %1.</translation>
    </message>
</context>
<context>
    <name>RunBox</name>
    <message>
        <source>The run that is shown and edited</source>
        <translation>Der Lauf, der angezeigt und bearbeitet wird</translation>
    </message>
    <message>
        <source>The run that it is compared with</source>
        <translation>Der Lauf, mit dem verglichen wird</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message>
        <source>Real time</source>
        <translation>Echtzeit</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>Maximal</translation>
    </message>
</context>
<context>
    <name>StarterRules</name>
    <message>
        <source>A concert</source>
        <translation>Ein Konzert</translation>
    </message>
    <message>
        <source>A fire drill</source>
        <translation>Eine Brandschutzübung</translation>
    </message>
    <message>
        <source>Small talk</source>
        <translation>Smalltalk</translation>
    </message>
    <message>
        <source>Every day there is a concert of two hours, at one place drawn by lot.</source>
        <translation>Jeden Tag gibt es an einem ausgelosten Ort ein zweistündiges Konzert.</translation>
    </message>
    <message>
        <source>A third of the people drop everything, and go.</source>
        <translation>Ein Drittel der Leute lässt alles liegen und geht hin.</translation>
    </message>
    <message>
        <source>They are counted as they come, and some say so.</source>
        <translation>Sie werden bei der Ankunft gezählt, und manche sagen etwas.</translation>
    </message>
    <message>
        <source>What a band!</source>
        <translation>Was für eine Band!</translation>
    </message>
    <message>
        <source>Every day the alarm rings for three quarters of an hour.</source>
        <translation>Jeden Tag ertönt eine Dreiviertelstunde lang der Alarm.</translation>
    </message>
    <message>
        <source>Whoever is at a place when it begins goes to the nearest assembly point.</source>
        <translation>Wer zu Beginn an einem Ort ist, geht zum nächsten Sammelplatz.</translation>
    </message>
    <message>
        <source>The roll is called there.</source>
        <translation>Dort wird durchgezählt.</translation>
    </message>
    <message>
        <source>One in ten of those who arrive somewhere says where, and is counted.</source>
        <translation>Jeder Zehnte, der irgendwo ankommt, sagt wo und wird gezählt.</translation>
    </message>
    <message>
        <source>Here I am at %1.</source>
        <translation>Ich bin jetzt bei %1.</translation>
    </message>
</context>
<context>
    <name>SurveyCharts</name>
    <message>
        <source>Time budget: hours in each 24</source>
        <translation>Zeitbudget: Stunden pro Tag</translation>
    </message>
    <message>
        <source>%1 (%2)
%3: %4 h</source>
        <translation>%1 (%2)
%3: %4 h</translation>
    </message>
    <message>
        <source>Everyone together. With groups, each has a row.</source>
        <translation>Alle zusammen. Gibt es Gruppen, hat jede eine Zeile.</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>Carpet: a row for each person</source>
        <translation>Teppich: eine Zeile je Person</translation>
    </message>
    <message>
        <source>Carpet: %L1 of the %L2 people</source>
        <translation>Teppich: %L1 von %L2 Personen</translation>
    </message>
    <message>
        <source>%1
%2: %3</source>
        <translation>%1
%2: %3</translation>
    </message>
    <message>
        <source>Trip times, as planned</source>
        <translation>Wegdauern, wie geplant</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Trip lengths</source>
        <translation>Weglängen</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Occupancy: people at each place</source>
        <translation>Belegung: Personen je Ort</translation>
    </message>
    <message>
        <source>Solid: mean. Pale: peak. Drag up for more.</source>
        <translation>Kräftig: Mittel. Blass: Spitze. Hochziehen zeigt mehr.</translation>
    </message>
    <message>
        <source>%1 (%2)
Mean: %3
Peak: %4, on %5
Visits: %6</source>
        <translation>%1 (%2)
Mittel: %3
Spitze: %4, an %5
Besuche: %6</translation>
    </message>
    <message>
        <source>Patronage: %L1
Refusals: %L2
Takings: %3</source>
        <translation>Gäste: %L1
Abgewiesen: %L2
Einnahmen: %3</translation>
    </message>
    <message>
        <source>The model has no needs</source>
        <translation>Das Modell hat keine Bedürfnisse</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>Streuung von %1</translation>
    </message>
    <message>
        <source>median</source>
        <translation>Median</translation>
    </message>
    <message>
        <source>middle half</source>
        <translation>mittlere Hälfte</translation>
    </message>
    <message>
        <source>middle 80 %</source>
        <translation>mittlere 80 %</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>alle</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>ohne Gruppe</translation>
    </message>
    <message>
        <source>Nobody set off in this period</source>
        <translation>In diesem Zeitraum brach niemand auf</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s), with a median of %1</source>
        <translation>
            <numerusform>%Ln Weg, Median: %1</numerusform>
            <numerusform>%Ln Wege, Median: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln trip(s)</source>
        <translation>
            <numerusform>%1 bis %2: %Ln Weg</numerusform>
            <numerusform>%1 bis %2: %Ln Wege</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
    <message>
        <source>One seed; repeats would give intervals.</source>
        <translation>Ein Seed; Wiederholungen ergäben Intervalle.</translation>
    </message>
    <message>
        <source>The other parameters are averaged.</source>
        <translation>Über die anderen Parameter wird gemittelt.</translation>
    </message>
    <message>
        <source>The other parameters vary too.</source>
        <translation>Die anderen Parameter variieren ebenfalls.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>Mittel: %1</translation>
    </message>
    <message>
        <source>95 % interval: %1</source>
        <translation>95-%-Intervall: %1</translation>
    </message>
    <message>
        <source>A double click opens its run with seed %1.</source>
        <translation>Ein Doppelklick öffnet den Lauf mit Seed %1.</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>(%L1 of its %L2 values)</source>
        <translation>(%L1 von %L2 Werten)</translation>
    </message>
    <message>
        <source>the scenario as it is</source>
        <translation>das unveränderte Szenario</translation>
    </message>
    <message>
        <source>Means over %L1 seeds</source>
        <translation>Mittel über %L1 Seeds</translation>
    </message>
    <message>
        <source>Means over up to %L1 seeds</source>
        <translation>Mittel über bis zu %L1 Seeds</translation>
    </message>
    <message>
        <source>%1, with 95 % intervals.</source>
        <translation>%1, mit 95-%-Intervallen.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>The cells differ little more than chance does.</source>
        <translation>Die Zellen unterscheiden sich kaum mehr als durch Zufall.</translation>
    </message>
</context>
<context>
    <name>SweepWords</name>
    <message>
        <source>Departure peak, share setting off in ten minutes</source>
        <translation>Aufbruchsspitze, Anteil in zehn Minuten</translation>
    </message>
    <message>
        <source>Median trip, minutes</source>
        <translation>Wegdauer (Median), Minuten</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Longest line, people</source>
        <translation>Längste Schlange, Personen</translation>
    </message>
    <message>
        <source>People who moved out</source>
        <translation>Weggezogene</translation>
    </message>
    <message>
        <source>People who moved in</source>
        <translation>Zugezogene</translation>
    </message>
    <message>
        <source>Closures</source>
        <translation>Schließungen</translation>
    </message>
    <message>
        <source>Vacant places</source>
        <translation>Leerstände</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>Reparaturen</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>Miete</translation>
    </message>
    <message>
        <source>Drives begun</source>
        <translation>Begonnene Fahrten</translation>
    </message>
    <message>
        <source>Drives finished</source>
        <translation>Beendete Fahrten</translation>
    </message>
    <message>
        <source>Drives under way at the end</source>
        <translation>Am Ende laufende Fahrten</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Unfälle</translation>
    </message>
    <message>
        <source>Interventions in the traffic</source>
        <translation>Interventionen im Verkehr</translation>
    </message>
    <message>
        <source>Diversions</source>
        <translation>Umleitungen</translation>
    </message>
    <message>
        <source>Drives walked instead</source>
        <translation>Zu Fuß statt gefahren</translation>
    </message>
    <message>
        <source>Lift rides</source>
        <translation>Aufzugfahrten</translation>
    </message>
    <message>
        <source>Median wait for a lift, seconds</source>
        <translation>Wartezeit am Aufzug (Median), Sekunden</translation>
    </message>
    <message>
        <source>90th percentile of the wait for a lift, seconds</source>
        <translation>Wartezeit am Aufzug (90. Perzentil), Sekunden</translation>
    </message>
    <message>
        <source>Mean happiness, 0 to 1</source>
        <translation>Mittlere Zufriedenheit, 0 bis 1</translation>
    </message>
    <message>
        <source>Unhappy people</source>
        <translation>Unzufriedene</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Nodes of the walkways</source>
        <translation>Knoten des Wegenetzes</translation>
    </message>
    <message>
        <source>Edges of the walkways</source>
        <translation>Kanten des Wegenetzes</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Share of the day: %1</source>
        <translation>Anteil am Tag: %1</translation>
    </message>
    <message>
        <source>Share in the hour from %1:00: %2</source>
        <translation>Anteil in der Stunde ab %1:00: %2</translation>
    </message>
    <message>
        <source>Tally: %1</source>
        <translation>Zähler: %1</translation>
    </message>
    <message>
        <source>Happiness lost to %1</source>
        <translation>Zufriedenheitsverlust: %1</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>about %L1 s left</source>
        <translation>noch etwa %L1 s</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>noch etwa %L1 min</translation>
    </message>
    <message>
        <source>about %L1 h left</source>
        <translation>noch etwa %L1 h</translation>
    </message>
    <message>
        <source>Trips per person a day</source>
        <translation>Wege pro Person und Tag</translation>
    </message>
    <message>
        <source>Events per person a day</source>
        <translation>Ereignisse pro Person und Tag</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Patronage</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 Punkte</translation>
    </message>
</context>
<context>
    <name>TallyChart</name>
    <message>
        <source>Tallies</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>No rule has a tally</source>
        <translation>Keine Regel hat einen Zähler</translation>
    </message>
    <message>
        <source>unchanged up to %1</source>
        <translation>unverändert bis %1</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Select</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>&amp;Auswählen</translation>
    </message>
    <message>
        <source>Click a place to change it, or a street to see its flow.</source>
        <translation>Klicken Sie auf einen Ort, um ihn zu ändern, oder auf eine Straße für ihren Verkehr.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Paint a &amp;zone</source>
        <translation>&amp;Zone malen</translation>
    </message>
    <message>
        <source>Drag over streets to line them with this kind.</source>
        <translation>Ziehen Sie über Straßen, um sie mit diesem Typ zu säumen.</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>Place a &amp;building</source>
        <translation>&amp;Gebäude setzen</translation>
    </message>
    <message>
        <source>Click beside a street, or drag for any size.</source>
        <translation>Klicken Sie neben eine Straße oder ziehen Sie eine Größe auf.</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>R&amp;esize a place</source>
        <translation>G&amp;röße eines Orts ändern</translation>
    </message>
    <message>
        <source>Drag a side or a corner of a place.</source>
        <translation>Ziehen Sie an einer Seite oder Ecke eines Orts.</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>Abreißen</translation>
    </message>
    <message>
        <source>&amp;Demolish</source>
        <translation>A&amp;breißen</translation>
    </message>
    <message>
        <source>Click a place, or drag to clear an area.</source>
        <translation>Klicken Sie auf einen Ort oder ziehen Sie, um eine Fläche zu räumen.</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parken</translation>
    </message>
    <message>
        <source>Add par&amp;king</source>
        <translation>Stell&amp;plätze anlegen</translation>
    </message>
    <message>
        <source>Click a place for its spaces, or free land for a car park.</source>
        <translation>Klicken Sie auf einen Ort für Stellplätze oder auf freies Land für einen Parkplatz.</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Draw a s&amp;treet</source>
        <translation>&amp;Straße anlegen</translation>
    </message>
    <message>
        <source>Drag from a street, or click at each end.</source>
        <translation>Ziehen Sie von einer Straße aus oder klicken Sie auf beide Enden.</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>Fußweg</translation>
    </message>
    <message>
        <source>Draw a &amp;footpath</source>
        <translation>&amp;Fußweg anlegen</translation>
    </message>
    <message>
        <source>Drag from a pavement, or click at each end.</source>
        <translation>Ziehen Sie von einem Gehweg aus oder klicken Sie auf beide Enden.</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>Überweg</translation>
    </message>
    <message>
        <source>&amp;Add a crossing</source>
        <translation>Über&amp;weg anlegen</translation>
    </message>
    <message>
        <source>Click a street to lay a zebra crossing.</source>
        <translation>Klicken Sie auf eine Straße, um einen Zebrastreifen anzulegen.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>&amp;Remove a street, footpath or crossing</source>
        <translation>Straße, Fußweg oder Überweg &amp;entfernen</translation>
    </message>
    <message>
        <source>Click a street, a footpath or a crossing.</source>
        <translation>Klicken Sie auf eine Straße, einen Fußweg oder einen Überweg.</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>&amp;Close or reopen</source>
        <translation>Sperren &amp;oder freigeben</translation>
    </message>
    <message>
        <source>Click a street or a footpath; click again to reopen it.</source>
        <translation>Klicken Sie auf eine Straße oder einen Fußweg; ein zweiter Klick gibt wieder frei.</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einbahn</translation>
    </message>
    <message>
        <source>&amp;One-way</source>
        <translation>E&amp;inbahnstraße</translation>
    </message>
    <message>
        <source>Click a street: one way, the other way, both ways.</source>
        <translation>Klicken Sie auf eine Straße: eine Richtung, die andere, beide.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Speed &amp;limit</source>
        <translation>&amp;Tempolimit</translation>
    </message>
    <message>
        <source>Click a street to give it this limit.</source>
        <translation>Klicken Sie auf eine Straße, um ihr dieses Limit zu geben.</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Vorfahrt</translation>
    </message>
    <message>
        <source>&amp;Priority or give way</source>
        <translation>&amp;Vorfahrt regeln</translation>
    </message>
    <message>
        <source>Click a street to set who goes first at its ends.</source>
        <translation>Klicken Sie auf eine Straße, um die Vorfahrt an ihren Enden zu regeln.</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Ampel</translation>
    </message>
    <message>
        <source>S&amp;ignals on or off</source>
        <translation>A&amp;mpel ein oder aus</translation>
    </message>
    <message>
        <source>Click a junction to add or remove its signals.</source>
        <translation>Klicken Sie auf eine Kreuzung, um eine Ampel aufzustellen oder zu entfernen.</translation>
    </message>
</context>
<context>
    <name>TourScript</name>
    <message>
        <source>People and their needs</source>
        <translation>Menschen und ihre Bedürfnisse</translation>
    </message>
    <message>
        <source>Each row of the overseer is a person, and each bar a need. Needs grow, and when one passes its mark they look for a place to relieve it.</source>
        <translation>Jede Zeile der Übersicht ist eine Person, jeder Balken ein Bedürfnis. Bedürfnisse wachsen; überschreitet eines seine Marke, sucht die Person einen Ort, der es lindert.</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>Die Uhr</translation>
    </message>
    <message>
        <source>Pause the city here, step it, or choose its speed. At 1×, one second is ten minutes of its day. Drag the view to look round, and use the wheel to zoom.</source>
        <translation>Hier halten Sie die Stadt an, gehen schrittweise vor oder wählen das Tempo. Bei 1× ist eine Sekunde zehn Minuten ihres Tages. Ziehen dreht die Ansicht, das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Follow someone</source>
        <translation>Jemandem folgen</translation>
    </message>
    <message>
        <source>The camera has come down to one person, and the clock has slowed. Press F for someone else, or click anyone in the view or the overseer.</source>
        <translation>Die Kamera ist zu einer Person herabgekommen, und die Uhr läuft langsamer. F wählt jemand anderen, ebenso ein Klick in der Ansicht oder der Übersicht.</translation>
    </message>
    <message>
        <source>Ask why</source>
        <translation>Nach dem Warum fragen</translation>
    </message>
    <message>
        <source>The inspector shows their latest decision: each option that they weighed, and its score. P and N go to their previous and next decisions.</source>
        <translation>Der Inspektor zeigt die letzte Entscheidung: jede erwogene Option mit ihrer Bewertung. P und N führen zur vorigen und zur nächsten Entscheidung.</translation>
    </message>
    <message>
        <source>Turn a knob</source>
        <translation>An einem Regler drehen</translation>
    </message>
    <message>
        <source>A knob changes the running city at once. Switch a need off with this button, and watch the charts. The tour switches it back when it ends.</source>
        <translation>Ein Regler ändert die laufende Stadt sofort. Schalten Sie mit dieser Schaltfläche ein Bedürfnis aus, und beobachten Sie die Diagramme. Am Ende schaltet der Rundgang es wieder ein.</translation>
    </message>
    <message>
        <source>Go back in time</source>
        <translation>In der Zeit zurückgehen</translation>
    </message>
    <message>
        <source>Everything is recorded, and the whole window now shows an earlier moment. Drag the timeline to choose another. Live (L) returns to the present.</source>
        <translation>Alles wird aufgezeichnet, und das ganze Fenster zeigt jetzt einen früheren Zeitpunkt. Ziehen Sie in der Zeitleiste, um einen anderen zu wählen. Live (L) kehrt zur Gegenwart zurück.</translation>
    </message>
    <message>
        <source>The workspaces</source>
        <translation>Die Arbeitsbereiche</translation>
    </message>
    <message>
        <source>The tabs at the top right are for building the city, analysing and comparing runs, writing rules and experimenting. Ctrl+N has the examples, and F1 the manual.</source>
        <translation>Die Reiter oben rechts dienen zum Bauen der Stadt, zum Analysieren und Vergleichen von Läufen, für Regeln und für Experimente. Strg+N öffnet die Beispiele, F1 das Handbuch.</translation>
    </message>
    <message>
        <source>Switch %1 off</source>
        <translation>%1 ausschalten</translation>
    </message>
    <message>
        <source>Switch %1 on</source>
        <translation>%1 einschalten</translation>
    </message>
</context>
<context>
    <name>VehicleWording</name>
    <message>
        <source>through traffic</source>
        <translation>Durchfahrt</translation>
    </message>
    <message>
        <source>Their %1: %2 at %3.</source>
        <translation>%1 der Person: %2 (%3).</translation>
    </message>
    <message>
        <source>Their %1: %2, %3 on %4.</source>
        <translation>%1 der Person: %2, %3 auf %4.</translation>
    </message>
    <message>
        <source>Their %1: waiting to pull out at %2.</source>
        <translation>%1 der Person: wartet aufs Ausparken (%2).</translation>
    </message>
    <message>
        <source>van</source>
        <translation>Van</translation>
    </message>
    <message>
        <source>lorry</source>
        <translation>Lkw</translation>
    </message>
    <message>
        <source>car</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>entering</source>
        <translation>fährt ein</translation>
    </message>
    <message>
        <source>accelerating</source>
        <translation>beschleunigt</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>fährt</translation>
    </message>
    <message>
        <source>following</source>
        <translation>folgt</translation>
    </message>
    <message>
        <source>waiting for a vehicle</source>
        <translation>wartet auf ein Fahrzeug</translation>
    </message>
    <message>
        <source>obstructed</source>
        <translation>blockiert</translation>
    </message>
    <message>
        <source>approaching a junction</source>
        <translation>vor einer Kreuzung</translation>
    </message>
    <message>
        <source>giving way</source>
        <translation>gewährt Vorfahrt</translation>
    </message>
    <message>
        <source>at a red light</source>
        <translation>an roter Ampel</translation>
    </message>
    <message>
        <source>waiting for its exit to clear</source>
        <translation>wartet auf freie Ausfahrt</translation>
    </message>
    <message>
        <source>slowing for a turn</source>
        <translation>bremst zum Abbiegen</translation>
    </message>
    <message>
        <source>turning</source>
        <translation>biegt ab</translation>
    </message>
    <message>
        <source>parking</source>
        <translation>parkt ein</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>fährt hinaus</translation>
    </message>
    <message>
        <source>parked</source>
        <translation>geparkt</translation>
    </message>
    <message>
        <source>%L1 km/h</source>
        <translation>%L1 km/h</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>departed</source>
        <translation>aufgebrochen</translation>
    </message>
    <message>
        <source>arrived</source>
        <translation>angekommen</translation>
    </message>
    <message>
        <source>started</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>beendet</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>untätig</translation>
    </message>
    <message>
        <source>took to the street</source>
        <translation>Straße betreten</translation>
    </message>
    <message>
        <source>crossed a floor</source>
        <translation>Etage durchquert</translation>
    </message>
    <message>
        <source>took stairs</source>
        <translation>Treppe genommen</translation>
    </message>
    <message>
        <source>called a lift</source>
        <translation>Aufzug gerufen</translation>
    </message>
    <message>
        <source>boarded a lift</source>
        <translation>Aufzug betreten</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>angestellt</translation>
    </message>
    <message>
        <source>got no seat</source>
        <translation>kein Platz</translation>
    </message>
    <message>
        <source>served</source>
        <translation>bedient</translation>
    </message>
    <message>
        <source>moved out</source>
        <translation>weggezogen</translation>
    </message>
    <message>
        <source>moved in</source>
        <translation>zugezogen</translation>
    </message>
    <message>
        <source>script step</source>
        <translation>Skriptschritt</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>reserviert</translation>
    </message>
    <message>
        <source>paid</source>
        <translation>bezahlt</translation>
    </message>
    <message>
        <source>upset</source>
        <translation>verärgert</translation>
    </message>
    <message>
        <source>took a request</source>
        <translation>Auftrag angenommen</translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>repariert</translation>
    </message>
    <message>
        <source>lift left</source>
        <translation>Aufzug abgefahren</translation>
    </message>
    <message>
        <source>lift stopped</source>
        <translation>Aufzug angehalten</translation>
    </message>
    <message>
        <source>repair requested</source>
        <translation>Reparatur angefordert</translation>
    </message>
    <message>
        <source>place vacated</source>
        <translation>Ort geräumt</translation>
    </message>
    <message>
        <source>place let</source>
        <translation>Ort vermietet</translation>
    </message>
    <message>
        <source>day ended</source>
        <translation>Tag beendet</translation>
    </message>
    <message>
        <source>waited to cross</source>
        <translation>am Überweg gewartet</translation>
    </message>
    <message>
        <source>drove off</source>
        <translation>losgefahren</translation>
    </message>
    <message>
        <source>found no space</source>
        <translation>kein Stellplatz</translation>
    </message>
    <message>
        <source>parked</source>
        <translation>geparkt</translation>
    </message>
    <message>
        <source>vehicle came in</source>
        <translation>Fahrzeug eingefahren</translation>
    </message>
    <message>
        <source>vehicle went out</source>
        <translation>Fahrzeug ausgefahren</translation>
    </message>
    <message>
        <source>towed away</source>
        <translation>abgeschleppt</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>Unfall</translation>
    </message>
    <message>
        <source>sent by a rule</source>
        <translation>von Regel geschickt</translation>
    </message>
    <message>
        <source>need changed</source>
        <translation>Bedürfnis geändert</translation>
    </message>
    <message>
        <source>said</source>
        <translation>gesagt</translation>
    </message>
    <message>
        <source>tallied</source>
        <translation>gezählt</translation>
    </message>
    <message>
        <source>rules stopped</source>
        <translation>Regeln gestoppt</translation>
    </message>
    <message>
        <source>No job</source>
        <translation>Keine Arbeit</translation>
    </message>
    <message>
        <source>demolished</source>
        <translation>abgerissen</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>abgeschnitten</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>home</source>
        <translation>Zuhause</translation>
    </message>
    <message>
        <source>travel</source>
        <translation>unterwegs</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>Gruppe: %1</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>kein Ort</translation>
    </message>
    <message>
        <source>line</source>
        <translation>Schlange</translation>
    </message>
    <message>
        <source>stairs</source>
        <translation>Treppen</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>run down</source>
        <translation>verwahrlost</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>awaits lift</source>
        <translation>am Aufzug</translation>
    </message>
    <message>
        <source>rides lift</source>
        <translation>im Aufzug</translation>
    </message>
    <message>
        <source>queues</source>
        <translation>steht an</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>außerhalb</translation>
    </message>
    <message>
        <source>at a kerb</source>
        <translation>am Bordstein</translation>
    </message>
    <message>
        <source>drives</source>
        <translation>fährt</translation>
    </message>
    <message>
        <source>%1 on day %2</source>
        <translation>%1 an Tag %2</translation>
    </message>
    <message>
        <source>Walking to the car at %1, to drive to %2.</source>
        <translation>Geht zum Auto (%1), Fahrtziel: %2.</translation>
    </message>
    <message>
        <source>Heading for %1 to %2, at the door by %3.</source>
        <translation>Unterwegs zu „%2“, Ziel: %1, an der Tür um %3.</translation>
    </message>
    <message>
        <source>Heading for %1 to %2, arriving at %3.</source>
        <translation>Unterwegs zu „%2“, Ziel: %1, Ankunft um %3.</translation>
    </message>
    <message>
        <source>%1 at %2 since %3.</source>
        <translation>%1 (%2) seit %3.</translation>
    </message>
    <message>
        <source>Idle at %1 since %2.</source>
        <translation>Untätig (%1) seit %2.</translation>
    </message>
    <message>
        <source>Crossing %1, heading for %2.</source>
        <translation>Durchquert %1, Ziel: %2.</translation>
    </message>
    <message>
        <source>On the stairs to %1, heading for %2.</source>
        <translation>Auf der Treppe Richtung %1, Ziel: %2.</translation>
    </message>
    <message>
        <source>On the escalator to %1, heading for %2.</source>
        <translation>Auf der Rolltreppe Richtung %1, Ziel: %2.</translation>
    </message>
    <message>
        <source>Waiting for a lift from %1 to %2 since %3.</source>
        <translation>Wartet seit %3 auf einen Aufzug von %1 bis %2.</translation>
    </message>
    <message>
        <source>In a lift to %1, heading for %2.</source>
        <translation>Im Aufzug Richtung %1, Ziel: %2.</translation>
    </message>
    <message>
        <source>Number %1 in the line at %2, queueing since %3.</source>
        <translation>Nummer %1 in der Schlange bei %2, steht seit %3 an.</translation>
    </message>
    <message>
        <source>Outside since %1, until a rule lets them in.</source>
        <translation>Außerhalb seit %1, bis eine Regel Einlass gewährt.</translation>
    </message>
    <message>
        <source>Away since %1, until the city has a home for them.</source>
        <translation>Fort seit %1, bis die Stadt wieder eine Wohnung hat.</translation>
    </message>
    <message>
        <source>Moved out at %1.</source>
        <translation>Weggezogen um %1.</translation>
    </message>
    <message>
        <source>Waiting to cross on the way to the car, to drive to %1.</source>
        <translation>Wartet auf dem Weg zum Auto am Überweg, Fahrtziel: %1.</translation>
    </message>
    <message>
        <source>Waiting to cross, heading for %1.</source>
        <translation>Wartet am Überweg, Ziel: %1.</translation>
    </message>
    <message>
        <source>Driving to %1 to %2.</source>
        <translation>Fährt zu „%2“, Ziel: %1.</translation>
    </message>
    <message>
        <source>Driving to %1 to %2, parking at %3.</source>
        <translation>Fährt zu „%2“, Ziel: %1, Stellplatz: %3.</translation>
    </message>
    <message>
        <source>Day %1, %2</source>
        <translation>Tag %1, %2</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>Tag %1</translation>
    </message>
    <message>
        <source>the lobby</source>
        <translation>Lobby</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>Etage %1</translation>
    </message>
    <message>
        <source>no home</source>
        <translation>ohne Wohnung</translation>
    </message>
</context>
<context>
    <name>WorkPlanner</name>
    <message>
        <source>This tower has been demolished.</source>
        <translation>Dieses Hochhaus wurde abgerissen.</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>Das würde nichts ändern.</translation>
    </message>
    <message>
        <source>A tower must keep at least one unit.</source>
        <translation>Ein Hochhaus muss mindestens eine Einheit behalten.</translation>
    </message>
    <message>
        <source>This run has no room for more floors or connectors until it is restarted.</source>
        <translation>Dieser Lauf hat bis zum Neustart keinen Raum für weitere Etagen oder Verbindungen.</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>adding stairs</source>
        <translation>Treppe hinzufügen</translation>
    </message>
    <message>
        <source>Escalator up</source>
        <translation>Rolltreppe aufwärts</translation>
    </message>
    <message>
        <source>adding an escalator up</source>
        <translation>Rolltreppe aufwärts hinzufügen</translation>
    </message>
    <message>
        <source>Escalator down</source>
        <translation>Rolltreppe abwärts</translation>
    </message>
    <message>
        <source>adding an escalator down</source>
        <translation>Rolltreppe abwärts hinzufügen</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>adding a lift</source>
        <translation>Aufzug hinzufügen</translation>
    </message>
    <message>
        <source>
Deletes the edit “%1”</source>
        <translation>
Löscht den Eingriff „%1“</translation>
    </message>
    <message>
        <source>
and %L1 more</source>
        <translation>
und %L1 weitere</translation>
    </message>
    <message>
        <source>%1, floor %2</source>
        <translation>%1, Etage %2</translation>
    </message>
    <message>
        <source>%1, floors %2 to %3</source>
        <translation>%1, Etagen %2 bis %3</translation>
    </message>
    <message>
        <source>Remove the floors above %1</source>
        <translation>Etagen über %1 entfernen</translation>
    </message>
    <message>
        <source>Add floors up to %1</source>
        <translation>Etagen bis %1 hinzufügen</translation>
    </message>
    <message>
        <source>removing the floors above %1</source>
        <translation>Etagen über %1 entfernen</translation>
    </message>
    <message>
        <source>adding floors up to %1</source>
        <translation>Etagen bis %1 hinzufügen</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>“%1” is in the way. Remove it first.</source>
        <translation>„%1“ ist im Weg. Entfernen Sie es zuerst.</translation>
    </message>
    <message>
        <source>Change “%1” to %2</source>
        <translation>„%1“ in %2 ändern</translation>
    </message>
    <message>
        <source>changing %1 to %2</source>
        <translation>%1 in %2 ändern</translation>
    </message>
    <message>
        <source>It is of that kind already.</source>
        <translation>Die Einheit ist schon von diesem Typ.</translation>
    </message>
    <message>
        <source>The tower has only one floor.</source>
        <translation>Das Hochhaus hat nur eine Etage.</translation>
    </message>
    <message>
        <source>“%1” is in the way.</source>
        <translation>„%1“ ist im Weg.</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>removing %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>%L1 units</source>
        <translation>%L1 Einheiten</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
</context>
<context>
    <name>WorkUnderWay</name>
    <message>
        <source>Discard the fit that is under way?</source>
        <translation>Die laufende Kalibrierung verwerfen?</translation>
    </message>
    <message>
        <source>To keep the best so far, cancel, choose Finish now in the Fit dock, apply the result, and save.</source>
        <translation>Um das bisher Beste zu behalten: abbrechen, im Bereich Kalibrierung „Jetzt beenden“ wählen, das Ergebnis anwenden und speichern.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Discard the fit that is not applied?</source>
        <translation>Die nicht angewendete Kalibrierung verwerfen?</translation>
    </message>
    <message>
        <source>To keep it, cancel, choose Apply in the Fit dock, and save.</source>
        <translation>Um sie zu behalten: abbrechen, im Bereich Kalibrierung „Anwenden“ wählen und speichern.</translation>
    </message>
    <message>
        <source>A sweep is still running.</source>
        <translation>Eine Versuchsreihe läuft noch.</translation>
    </message>
    <message>
        <source>Quitting now stops it. The runs that are done are kept, and the same experiment goes on from them.</source>
        <translation>Beenden hält sie an. Fertige Läufe bleiben erhalten, und dasselbe Experiment macht dort weiter.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
</context>
<context>
    <name>workaday::AnalysisPanel</name>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Map: where people are</source>
        <translation>Karte: Aufenthalt</translation>
    </message>
    <message>
        <source>Map: where they walk</source>
        <translation>Karte: Laufwege</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>Keine Heatmap</translation>
    </message>
    <message>
        <source>The need whose spread is shown</source>
        <translation>Das Bedürfnis, dessen Streuung gezeigt wird</translation>
    </message>
    <message>
        <source>Play for a while. Then this sums up the run: how people spend their time, their trips, the busiest places and the spread of each need.</source>
        <translation>Lassen Sie die Stadt eine Weile laufen. Dann steht hier die Bilanz des Laufs: Zeitverwendung, Wege, die belebtesten Orte und die Streuung jedes Bedürfnisses.</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>Streuung von %1</translation>
    </message>
</context>
<context>
    <name>workaday::BackgroundJob</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
</context>
<context>
    <name>workaday::Bubbles</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 an %2</translation>
    </message>
</context>
<context>
    <name>workaday::BuildMenu</name>
    <message>
        <source>&amp;Build</source>
        <translation>Ba&amp;uen</translation>
    </message>
    <message>
        <source>&amp;Do it anyway</source>
        <translation>&amp;Trotzdem ausführen</translation>
    </message>
</context>
<context>
    <name>workaday::BuildPanel</name>
    <message>
        <source>Nobody lives here yet. Draw a street from the ring road, and zone homes along it: people move in once there is a home. Then give them somewhere to work and to eat.</source>
        <translation>Hier wohnt noch niemand. Legen Sie von der Ringstraße aus eine Straße an und malen Sie daran eine Wohnzone: Sobald es eine Wohnung gibt, ziehen Leute zu. Geben Sie ihnen dann Orte zum Arbeiten und Essen.</translation>
    </message>
    <message>
        <source> spaces</source>
        <translation> Stellplätze</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Cars only</source>
        <translation>Nur Autos</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Has priority</source>
        <translation>Hat Vorfahrt</translation>
    </message>
    <message>
        <source>Gives way</source>
        <translation>Gewährt Vorfahrt</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Schedule the next edits</source>
        <translation>Nächste Eingriffe planen</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parken</translation>
    </message>
    <message>
        <source>Close to</source>
        <translation>Sperren für</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>Limit</translation>
    </message>
    <message>
        <source>The street</source>
        <translation>Die Straße</translation>
    </message>
</context>
<context>
    <name>workaday::Builder</name>
    <message>
        <source>point at a place</source>
        <translation>auf einen Ort zeigen</translation>
    </message>
    <message>
        <source>point at a street</source>
        <translation>auf eine Straße zeigen</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>
Places that it would cut off: %L1</source>
        <translation>
Orte, die abgeschnitten würden: %L1</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>%1?</translation>
    </message>
    <message>
        <source>Places that nobody could then reach, pink in the view: %L1</source>
        <translation>Orte, die dann niemand erreichen könnte, in der Ansicht rosa: %L1</translation>
    </message>
    <message>
        <source>Later edits that would no longer fit: %L1</source>
        <translation>Spätere Eingriffe, die nicht mehr passen würden: %L1</translation>
    </message>
</context>
<context>
    <name>workaday::Captions</name>
    <message>
        <source>Car, passing through</source>
        <translation>Auto, auf Durchfahrt</translation>
    </message>
    <message>
        <source>Van, passing through</source>
        <translation>Transporter, auf Durchfahrt</translation>
    </message>
    <message>
        <source>Lorry, passing through</source>
        <translation>Lkw, auf Durchfahrt</translation>
    </message>
    <message>
        <source>Esc returns. To walk at their pace, slow the clock with [</source>
        <translation>Zurück mit Esc. Für echtes Gehtempo die Uhr verlangsamen mit [</translation>
    </message>
    <message>
        <source>Esc or a click elsewhere returns</source>
        <translation>Zurück mit Esc oder Klick daneben</translation>
    </message>
    <message>
        <source>Far off, a dot stands for %L1 people. The glow shows everyone.</source>
        <translation>Von fern steht ein Punkt für %L1 Personen. Das Leuchten zeigt alle.</translation>
    </message>
</context>
<context>
    <name>workaday::ChatModel</name>
    <message>
        <source>%1:%2</source>
        <translation>%1:%2</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>Ein Doppelklick führt dorthin.</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>%1 to everyone</source>
        <translation>%1 an alle</translation>
    </message>
</context>
<context>
    <name>workaday::ChatPanel</name>
    <message>
        <source>Selected person</source>
        <translation>Gewählte Person</translation>
    </message>
    <message>
        <source>The latest %L1</source>
        <translation>Die letzten %L1</translation>
    </message>
    <message>
        <source>Search names and words</source>
        <translation>Namen und Wörter suchen</translation>
    </message>
    <message>
        <source>While someone is selected, show only what they say and are told</source>
        <translation>Ist jemand gewählt, nur zeigen, was die Person sagt und gesagt bekommt</translation>
    </message>
    <message>
        <source>For earlier messages, search or move the playhead back</source>
        <translation>Für frühere Nachrichten suchen oder die Zeitmarke zurücksetzen</translation>
    </message>
    <message>
        <source>Messages, oldest first</source>
        <translation>Nachrichten, älteste zuerst</translation>
    </message>
    <message>
        <source>&amp;Go to this moment</source>
        <translation>&amp;Zu diesem Zeitpunkt</translation>
    </message>
    <message>
        <source>Searching the record…</source>
        <translation>Aufzeichnung wird durchsucht…</translation>
    </message>
    <message>
        <source>Nobody speaks in this run. Rules with “say” or “tell” fill the chat, as in the example “egg-hunt”.</source>
        <translation>In diesem Lauf spricht niemand. Regeln mit „say“ oder „tell“ füllen den Chat, wie im Beispiel „egg-hunt“.</translation>
    </message>
    <message>
        <source>Messages appear here as people speak.</source>
        <translation>Hier erscheinen Nachrichten, sobald jemand spricht.</translation>
    </message>
    <message>
        <source>No message before this moment fits the filter.</source>
        <translation>Keine Nachricht vor diesem Zeitpunkt passt zum Filter.</translation>
    </message>
</context>
<context>
    <name>workaday::CityView</name>
    <message>
        <source>The city</source>
        <translation>Die Stadt</translation>
    </message>
    <message>
        <source>The graphics driver could not draw %1 × %2 pixels. Try a smaller size.</source>
        <translation>Der Grafiktreiber konnte %1 × %2 Pixel nicht zeichnen. Versuchen Sie eine kleinere Größe.</translation>
    </message>
</context>
<context>
    <name>workaday::ComparisonPanel</name>
    <message>
        <source>missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>there</source>
        <translation>vorhanden</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>The order of the city&apos;s edits</source>
        <translation>Reihenfolge der Eingriffe</translation>
    </message>
    <message>
        <source>Further edits that differ: %L1</source>
        <translation>Weitere abweichende Eingriffe: %L1</translation>
    </message>
    <message>
        <source>lines: %L1</source>
        <translation>Zeilen: %L1</translation>
    </message>
    <message>
        <source>What differs in the scenarios</source>
        <translation>Unterschiede der Szenarien</translation>
    </message>
    <message>
        <source>How the time is spent</source>
        <translation>Zeitverwendung</translation>
    </message>
    <message>
        <source>Trips and needs</source>
        <translation>Wege und Bedürfnisse</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Run on to %1</source>
        <translation>Weiter bis %1</translation>
    </message>
    <message>
        <source>The activity that is charted</source>
        <translation>Die dargestellte Aktivität</translation>
    </message>
    <message>
        <source>Play on. The runs are compared as soon as they have ten minutes in common.</source>
        <translation>Spielen Sie weiter ab. Die Läufe werden verglichen, sobald sie zehn Minuten gemeinsam haben.</translation>
    </message>
    <message>
        <source>There is only one run so far. Choose Branch from here, change something and play; or add a saved run.</source>
        <translation>Bisher gibt es nur einen Lauf. Wählen Sie „Hier abzweigen“, ändern Sie etwas und spielen Sie ab, oder fügen Sie einen gespeicherten Lauf hinzu.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>So the people are not the same</source>
        <translation>Die Personen sind also nicht dieselben</translation>
    </message>
    <message>
        <source>What differs at the playhead</source>
        <translation>Unterschiede an der Zeitmarke</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Every activity</source>
        <translation>Alle Aktivitäten</translation>
    </message>
    <message>
        <source>Comparing the runs…</source>
        <translation>Die Läufe werden verglichen…</translation>
    </message>
</context>
<context>
    <name>workaday::CopyAction</name>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
</context>
<context>
    <name>workaday::CropFields</name>
    <message>
        <source>West</source>
        <translation>West</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Ost</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süd</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
</context>
<context>
    <name>workaday::CutAway</name>
    <message>
        <source>The tower, cut away</source>
        <translation>Das Hochhaus im Schnitt</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1, %2 %3</translation>
    </message>
    <message>
        <source>Demolished</source>
        <translation>Abgerissen</translation>
    </message>
    <message>
        <source>%L1 inside · %L2 at lifts · %L3 in line</source>
        <translation>%L1 drinnen · %L2 an Aufzügen · %L3 in Schlangen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bearbeiten</translation>
    </message>
    <message>
        <source>Add or remove floors, units, stairs, escalators and lifts</source>
        <translation>Etagen, Einheiten, Treppen, Rolltreppen und Aufzüge hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>workaday::DayCanvas</name>
    <message>
        <source>Double-click to add a span</source>
        <translation>Doppelklick fügt einen Zeitblock hinzu</translation>
    </message>
    <message>
        <source>Drag to move, click to open</source>
        <translation>Ziehen verschiebt, Klicken öffnet</translation>
    </message>
</context>
<context>
    <name>workaday::DayPage</name>
    <message>
        <source>Show the fitted day</source>
        <translation>Kalibrierten Tag zeigen</translation>
    </message>
    <message>
        <source>Show the day before the fit</source>
        <translation>Tag vor der Kalibrierung zeigen</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>&amp;Open a target…</source>
        <translation>Vorgabe ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Read a survey from a CSV file</source>
        <translation>Eine Erhebung aus einer CSV-Datei lesen</translation>
    </message>
    <message>
        <source>&amp;Paste a target</source>
        <translation>Vorgabe &amp;einfügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Take a table that was copied from a spreadsheet, with its headings</source>
        <translation>Eine aus einer Tabellenkalkulation kopierte Tabelle samt Überschriften übernehmen</translation>
    </message>
    <message>
        <source>&amp;Draw a target…</source>
        <translation>Vorgabe &amp;zeichnen…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>Zeichnen…</translation>
    </message>
    <message>
        <source>Draw a day by hand</source>
        <translation>Einen Tag von Hand zeichnen</translation>
    </message>
    <message>
        <source>&amp;Save the target…</source>
        <translation>Vorgabe &amp;speichern…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Write the target as CSV</source>
        <translation>Die Vorgabe als CSV schreiben</translation>
    </message>
    <message>
        <source>C&amp;lear the target</source>
        <translation>Vorgabe &amp;leeren</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Take the target out of the scenario</source>
        <translation>Die Vorgabe aus dem Szenario entfernen</translation>
    </message>
    <message>
        <source>Activity to draw</source>
        <translation>Zu zeichnende Aktivität</translation>
    </message>
    <message>
        <source>Choose an activity, and drag on the chart to draw its share</source>
        <translation>Aktivität wählen und ihren Anteil durch Ziehen im Diagramm zeichnen</translation>
    </message>
    <message>
        <source>Simulated day to show</source>
        <translation>Angezeigter simulierter Tag</translation>
    </message>
    <message>
        <source>Open a target</source>
        <translation>Vorgabe öffnen</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>CSV-Dateien (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Save the target</source>
        <translation>Vorgabe speichern</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>target</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>starting to draw a target</source>
        <translation>neue Vorgabe zeichnen</translation>
    </message>
    <message>
        <source>A fit tunes the city&apos;s parameters until its day looks like a real one.

It needs a target: a column of times, and for each activity the share of people who are doing it.
Open or drop a CSV file, paste a table from a spreadsheet, or draw a day.

The manual&apos;s page on fitting (Help ▸ Manual) lists where time-use surveys are published.</source>
        <translation>Eine Kalibrierung stimmt die Parameter der Stadt ab, bis ihr Tag einem echten gleicht.

Sie braucht eine Vorgabe: eine Spalte mit Uhrzeiten und je Aktivität den Anteil der Personen, die ihr nachgehen.
Öffnen Sie eine CSV-Datei oder legen Sie sie hier ab, fügen Sie eine Tabelle ein oder zeichnen Sie einen Tag.

Die Handbuchseite „Fitting“ (Hilfe › Handbuch) nennt Quellen für Zeitverwendungserhebungen.</translation>
    </message>
    <message>
        <source>The scenario&apos;s target cannot be read.

%1

Undo what broke it, or save it, correct the file and open that.</source>
        <translation>Die Vorgabe des Szenarios lässt sich nicht lesen.

%1

Machen Sie die Ursache rückgängig, oder speichern Sie die Vorgabe, korrigieren Sie die Datei und öffnen Sie sie.</translation>
    </message>
    <message>
        <source>Drawing: off</source>
        <translation>Zeichnen: aus</translation>
    </message>
    <message>
        <source>Drawing: %1</source>
        <translation>Zeichnen: %1</translation>
    </message>
    <message>
        <source>Drag to draw the share. The others give way if they must.</source>
        <translation>Ziehen Sie, um den Anteil zu zeichnen. Die anderen weichen, wenn nötig.</translation>
    </message>
    <message>
        <source>A fit draws the simulation beside the target.</source>
        <translation>Eine Kalibrierung zeichnet die Simulation neben die Vorgabe.</translation>
    </message>
    <message>
        <source>The target has changed since this fit began.</source>
        <translation>Die Vorgabe hat sich seit Beginn dieser Kalibrierung geändert.</translation>
    </message>
    <message>
        <source>Error so far: %L1 points</source>
        <translation>Fehler bisher: %L1 Punkte</translation>
    </message>
    <message>
        <source>Error before the fit: %L1 points</source>
        <translation>Fehler vorher: %L1 Punkte</translation>
    </message>
    <message>
        <source>Error after the fit: %L1 points</source>
        <translation>Fehler nachher: %L1 Punkte</translation>
    </message>
</context>
<context>
    <name>workaday::DayStrip</name>
    <message>
        <source>The day&apos;s spans and one-offs</source>
        <translation>Zeitblöcke und Termine des Tages</translation>
    </message>
    <message>
        <source>Page Up and Down pick. ↑ ↓ move; with Ctrl the start, with Shift the end. Enter opens. Insert or a double-click adds a span.</source>
        <translation>Bild auf und ab wählen. ↑ ↓ verschieben; mit Strg den Beginn, mit Umschalt das Ende. Enter öffnet. Einfg oder Doppelklick fügt einen Zeitblock hinzu.</translation>
    </message>
</context>
<context>
    <name>workaday::DesignForm</name>
    <message>
        <source>List values as 1, 2, 5, or give a range as FROM:TO:COUNT. Decimals take a point.</source>
        <translation>Werte als 1, 2, 5 auflisten oder als Bereich VON:BIS:ANZAHL angeben. Dezimalzahlen mit Punkt.</translation>
    </message>
    <message>
        <source>What varies</source>
        <translation>Was variiert</translation>
    </message>
    <message>
        <source>How it is run</source>
        <translation>Durchführung</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>Nicht geändert: %1</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>Parameter variieren</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variieren</translation>
    </message>
</context>
<context>
    <name>workaday::Document</name>
    <message>
        <source>This version does not repeat the last hours of that run exactly. It goes on from its own.</source>
        <translation>Diese Version wiederholt die letzten Stunden des Laufs nicht exakt. Sie fährt mit ihrem eigenen Stand fort.</translation>
    </message>
    <message>
        <source>The run has stopped: %1</source>
        <translation>Der Lauf wurde gestoppt: %1</translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation>Änderung an %1</translation>
    </message>
    <message>
        <source>This needs a new run, and the window already holds %1. Delete one first.</source>
        <translation>Das braucht einen neuen Lauf, und das Fenster enthält schon %1. Löschen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;In a file, &lt;code&gt;%2&lt;/code&gt; can be %3.&lt;/p&gt;</source>
        <translation>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;In einer Datei ist für &lt;code&gt;%2&lt;/code&gt; zulässig: %3.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>workaday::DrawDialog</name>
    <message>
        <source>Draw a target</source>
        <translation>Vorgabe zeichnen</translation>
    </message>
    <message>
        <source>%L1 minutes</source>
        <translation>%L1 Minuten</translation>
    </message>
    <message>
        <source>The city&apos;s own day</source>
        <translation>Tag der Stadt</translation>
    </message>
    <message>
        <source>Flat lines</source>
        <translation>Flache Linien</translation>
    </message>
    <message>
        <source>&amp;Activities</source>
        <translation>&amp;Aktivitäten</translation>
    </message>
    <message>
        <source>In &amp;steps of</source>
        <translation>&amp;Schrittweite</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Von</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>&amp;Bis</translation>
    </message>
    <message>
        <source>Start fro&amp;m</source>
        <translation>&amp;Grundlage</translation>
    </message>
    <message>
        <source>Then drag on the chart to draw an activity&apos;s share, or type into the cells.</source>
        <translation>Zeichnen Sie dann den Anteil einer Aktivität durch Ziehen im Diagramm oder tippen Sie in die Zellen.</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
</context>
<context>
    <name>workaday::EditsPanel</name>
    <message>
        <source>What you build, close or demolish is listed here, and saved with the scenario.</source>
        <translation>Was Sie bauen, sperren oder abreißen, steht hier und wird mit dem Szenario gespeichert.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Delete t&amp;he selected edit</source>
        <translation>Gewählten Eingriff &amp;löschen</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>Eingriffe</translation>
    </message>
    <message>
        <source>The edit as text</source>
        <translation>Der Eingriff als Text</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>delete the edit “%1”</source>
        <translation>Eingriff „%1“ löschen</translation>
    </message>
    <message>
        <source>rewrite the edit “%1”</source>
        <translation>Eingriff „%1“ umschreiben</translation>
    </message>
</context>
<context>
    <name>workaday::EntryDialogs</name>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>These refer to it, and will be cleared:</source>
        <translation>Diese verweisen darauf und werden geleert:</translation>
    </message>
    <message>
        <source>These scripts will lose the steps that name it:</source>
        <translation>Diese Skripte verlieren die Schritte, die es nennen:</translation>
    </message>
    <message>
        <source>These depend on it, and will be deleted too:</source>
        <translation>Diese hängen davon ab und werden mitgelöscht:</translation>
    </message>
    <message>
        <source>The log says “set off to %1” and “started %2”. Words that are the old name follow the new one; change the others in the activity&apos;s fields.</source>
        <translation>Im Protokoll steht „brach zu ‚%1‘ auf“ und „begann ‚%2‘“. Wörter, die dem alten Namen gleichen, folgen dem neuen; die anderen ändern Sie in den Feldern der Aktivität.</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>%1 duplizieren</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>renaming to %1</source>
        <translation>in %1 umbenennen</translation>
    </message>
    <message>
        <source>deleting %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>%1 löschen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted: %2.</source>
        <translation>„%1“ kann nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Rules read it by this name.</source>
        <translation>Regeln lesen es unter diesem Namen.</translation>
    </message>
    <message>
        <source>This starts a new run from day 1, and can be undone.</source>
        <translation>Das startet einen neuen Lauf ab Tag 1 und lässt sich rückgängig machen.</translation>
    </message>
    <message>
        <source>use one word that begins with a small letter, and is no keyword</source>
        <translation>verwenden Sie ein einzelnes Wort, das klein beginnt und kein Schlüsselwort ist</translation>
    </message>
    <message>
        <source>⚠ Not possible: %1</source>
        <translation>⚠ Nicht möglich: %1</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Anzeigen</translation>
    </message>
    <message>
        <source>&amp;Routines</source>
        <translation>&amp;Routinen</translation>
    </message>
    <message>
        <source>To&amp;wers</source>
        <translation>&amp;Hochhäuser</translation>
    </message>
    <message>
        <source>&amp;Options and tables</source>
        <translation>O&amp;ptionen und Tabellen</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>&amp;Duplizieren…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>The run goes on, and this can be undone.</source>
        <translation>Der Lauf geht weiter, und dies lässt sich rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>workaday::ExampleGallery</name>
    <message>
        <source>New from an example</source>
        <translation>Neu aus Beispiel</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>Ö&amp;ffnen</translation>
    </message>
    <message>
        <source>Each opens as a copy, for you to change and save.</source>
        <translation>Jedes öffnet sich als Kopie, die Sie ändern und speichern können.</translation>
    </message>
</context>
<context>
    <name>workaday::ExperimentMenu</name>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperiment</translation>
    </message>
    <message>
        <source>&amp;Export results…</source>
        <translation>Ergebnisse &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Open results…</source>
        <translation>Ergebnisse ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Write &amp;Slurm jobs…</source>
        <translation>Slurm-&amp;Jobs schreiben…</translation>
    </message>
    <message>
        <source>Open e&amp;xample experiment</source>
        <translation>&amp;Beispielexperiment öffnen</translation>
    </message>
    <message>
        <source>&amp;Fit to a day</source>
        <translation>An einem Tag &amp;kalibrieren</translation>
    </message>
    <message>
        <source>Export the results to a folder</source>
        <translation>Ergebnisse in einen Ordner exportieren</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>Ergebnisse werden exportiert</translation>
    </message>
    <message>
        <source>Wrote the results of %L1 of %L2 runs to %3.</source>
        <translation>Ergebnisse von %L1 der %L2 Läufe nach %3 geschrieben.</translation>
    </message>
    <message>
        <source>Open a sweep&apos;s folder</source>
        <translation>Ordner einer Versuchsreihe öffnen</translation>
    </message>
    <message>
        <source>The experiment cannot be run as it is.</source>
        <translation>Das Experiment lässt sich so nicht ausführen.</translation>
    </message>
    <message>
        <source>Write Slurm jobs</source>
        <translation>Slurm-Jobs schreiben</translation>
    </message>
    <message>
        <source>Among how many jobs should the runs be shared? There are %L1.</source>
        <translation>Auf wie viele Jobs sollen die Läufe verteilt werden? Es sind %L1.</translation>
    </message>
    <message>
        <source>Write the Slurm jobs to a folder</source>
        <translation>Slurm-Jobs in einen Ordner schreiben</translation>
    </message>
    <message>
        <source>Writing the jobs</source>
        <translation>Jobs werden geschrieben</translation>
    </message>
    <message>
        <source>Wrote the jobs to %1. Copy it to the cluster, and run submit.sh there.</source>
        <translation>Jobs nach %1 geschrieben. Kopieren Sie den Ordner auf den Cluster und führen Sie dort submit.sh aus.</translation>
    </message>
    <message>
        <source>The scenario has the seed and the values of an opened run.</source>
        <translation>Das Szenario hat den Seed und die Werte eines geöffneten Laufs.</translation>
    </message>
    <message>
        <source>Put back its own, and the file will give the same results again. Keep the run&apos;s, and its experiment will start from those.</source>
        <translation>Mit den eigenen Werten liefert die Datei wieder dieselben Ergebnisse. Mit denen des Laufs geht ihr Experiment von diesen aus.</translation>
    </message>
    <message>
        <source>&amp;Put back and save</source>
        <translation>&amp;Zurücksetzen und speichern</translation>
    </message>
    <message>
        <source>&amp;Keep the run&apos;s</source>
        <translation>Die des Laufs &amp;behalten</translation>
    </message>
</context>
<context>
    <name>workaday::ExperimentPanel</name>
    <message>
        <source>&amp;Vary a parameter…</source>
        <translation>Parameter &amp;variieren…</translation>
    </message>
    <message>
        <source>&amp;Run sweep</source>
        <translation>Versuchsreihe &amp;starten</translation>
    </message>
    <message>
        <source>&amp;Cancel sweep</source>
        <translation>Versuchsreihe &amp;abbrechen</translation>
    </message>
    <message>
        <source>Open the selected run in the vie&amp;w</source>
        <translation>Gewählten &amp;Lauf in der Ansicht öffnen</translation>
    </message>
    <message>
        <source>&amp;Back to the results&apos; scenario</source>
        <translation>&amp;Zurück zum Szenario der Ergebnisse</translation>
    </message>
    <message>
        <source>Progress of the sweep</source>
        <translation>Fortschritt der Versuchsreihe</translation>
    </message>
    <message>
        <source>One run is an anecdote. Choose what varies and run the sweep, and its results come in here as a chart and a table.

The Experiment menu has examples.</source>
        <translation>Ein Lauf ist nur eine Anekdote. Wählen Sie, was variiert, und starten Sie die Versuchsreihe; die Ergebnisse erscheinen hier als Diagramm und Tabelle.

Beispiele finden Sie im Menü „Experiment“.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Go on with the sweep</source>
        <translation>Reihe fortsetzen</translation>
    </message>
    <message>
        <source>Run sweep</source>
        <translation>Reihe starten</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Make the scenario that of these results</source>
        <translation>Das Szenario dieser Ergebnisse übernehmen</translation>
    </message>
    <message>
        <source>Give the scenario its own seed and values again</source>
        <translation>Dem Szenario seinen eigenen Seed und seine Werte zurückgeben</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs done</source>
        <translation>%L1 von %L2 Läufen fertig</translation>
    </message>
    <message>
        <source>It cannot be run as it is.</source>
        <translation>So nicht ausführbar.</translation>
    </message>
    <message>
        <source>All are done.</source>
        <translation>Alle sind fertig.</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>Fertig: %L1</translation>
    </message>
    <message>
        <source>Done: %L1, failed: %L2</source>
        <translation>Fertig: %L1, fehlgeschlagen: %L2</translation>
    </message>
    <message>
        <source>The scenario has the values of the opened run, with seed %1. The experiment is as it was.</source>
        <translation>Das Szenario hat die Werte des geöffneten Laufs, mit Seed %1. Das Experiment ist unverändert.</translation>
    </message>
    <message>
        <source>The scenario has the values of the opened run (%1; seed %2). The experiment is as it was.</source>
        <translation>Das Szenario hat die Werte des geöffneten Laufs (%1; Seed %2). Das Experiment ist unverändert.</translation>
    </message>
    <message>
        <source>&amp;Discard results…</source>
        <translation>Ergebnisse ver&amp;werfen…</translation>
    </message>
    <message>
        <source>Discard the results? This cannot be undone. Runs that are done: %L1.</source>
        <translation>Die Ergebnisse verwerfen? Das lässt sich nicht rückgängig machen. Fertige Läufe: %L1.</translation>
    </message>
    <message>
        <source>Discard results</source>
        <translation>Ergebnisse verwerfen</translation>
    </message>
    <message>
        <source>Use its scenario</source>
        <translation>Dessen Szenario nutzen</translation>
    </message>
    <message>
        <source>Try the failed runs again</source>
        <translation>Gescheiterte Läufe wiederholen</translation>
    </message>
    <message>
        <source>%1,
%2</source>
        <translation>%1,
%2</translation>
    </message>
    <message>
        <source>Combinations: %L1</source>
        <translation>Kombinationen: %L1</translation>
    </message>
    <message>
        <source>Runs: %L1</source>
        <translation>Läufe: %L1</translation>
    </message>
    <message>
        <source>⚠ These results are of an earlier experiment: %1.</source>
        <translation>⚠ Diese Ergebnisse stammen von einem früheren Experiment: %1.</translation>
    </message>
    <message>
        <source>⚠ These results are of an earlier experiment.</source>
        <translation>⚠ Diese Ergebnisse stammen von einem früheren Experiment.</translation>
    </message>
    <message>
        <source>Measured: day %L1</source>
        <translation>Gemessen: Tag %L1</translation>
    </message>
    <message>
        <source>Measured: days %L1 to %L2</source>
        <translation>Gemessen: Tage %L1 bis %L2</translation>
    </message>
</context>
<context>
    <name>workaday::ExportDesk</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>Text (*.txt)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG-Grafiken (*.svg)</translation>
    </message>
    <message>
        <source>MP4 videos (*.mp4)</source>
        <translation>MP4-Videos (*.mp4)</translation>
    </message>
    <message>
        <source>Saved runs (*.workaday)</source>
        <translation>Gespeicherte Läufe (*.workaday)</translation>
    </message>
    <message>
        <source>Standard CSV (*.csv)</source>
        <translation>Standard-CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV for Excel (*.csv)</source>
        <translation>CSV für Excel (*.csv)</translation>
    </message>
    <message>
        <source>CSV for Excel, with semicolons (*.csv)</source>
        <translation>CSV für Excel, mit Semikolons (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>%n Datei in %1 ersetzen?</numerusform>
            <numerusform>%n Dateien in %1 ersetzen?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The export has failed.</source>
        <translation>Der Export ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Quitting now cancels it, and changes no file.</source>
        <translation>Wenn Sie jetzt beenden, wird er abgebrochen und keine Datei geändert.</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Excel opens only the first %L1 rows of a file.</source>
        <translation>Excel öffnet nur die ersten %L1 Zeilen einer Datei.</translation>
    </message>
    <message>
        <source>A file is still being written.</source>
        <translation>Eine Datei wird noch geschrieben.</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>Abgebrochen. Keine Datei wurde geändert.</translation>
    </message>
</context>
<context>
    <name>workaday::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Exportieren</translation>
    </message>
    <message>
        <source>Picture of the &amp;view…</source>
        <translation>Bild der &amp;Ansicht…</translation>
    </message>
    <message>
        <source>Picture of the &amp;window…</source>
        <translation>Bild des &amp;Fensters…</translation>
    </message>
    <message>
        <source>Picture of the c&amp;ut-away…</source>
        <translation>Bild des &amp;Schnitts…</translation>
    </message>
    <message>
        <source>Fra&amp;mes or a video of the view…</source>
        <translation>Einzelbilder oder &amp;Video der Ansicht…</translation>
    </message>
    <message>
        <source>&amp;Cancel exporting</source>
        <translation>Export a&amp;bbrechen</translation>
    </message>
    <message>
        <source>The &amp;run as CSV files…</source>
        <translation>&amp;Lauf als CSV-Dateien…</translation>
    </message>
    <message>
        <source>The run as &amp;GeoJSON, or for kepler.gl, MATSim or SUMO…</source>
        <translation>Lauf als &amp;GeoJSON oder für kepler.gl, MATSim oder SUMO…</translation>
    </message>
    <message>
        <source>The log as &amp;text…</source>
        <translation>Protokoll als &amp;Text…</translation>
    </message>
    <message>
        <source>The &amp;log as CSV…</source>
        <translation>&amp;Protokoll als CSV…</translation>
    </message>
    <message>
        <source>The &amp;overseer as CSV…</source>
        <translation>&amp;Übersicht als CSV…</translation>
    </message>
    <message>
        <source>The ve&amp;hicles as CSV…</source>
        <translation>Fahr&amp;zeuge als CSV…</translation>
    </message>
    <message>
        <source>%1, in the 24 hours to %2</source>
        <translation>%1, in den 24 Stunden bis %2</translation>
    </message>
    <message>
        <source>Charts of th&amp;e traffic</source>
        <translation>Diagramme zum Ver&amp;kehr</translation>
    </message>
    <message>
        <source>&amp;Vehicles under way</source>
        <translation>&amp;Fahrzeuge unterwegs</translation>
    </message>
    <message>
        <source>vehicles under way</source>
        <translation>Fahrzeuge unterwegs</translation>
    </message>
    <message>
        <source>Mean &amp;speed</source>
        <translation>Mittleres &amp;Tempo</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>&amp;Delay</source>
        <translation>&amp;Verzögerung</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>Verzögerung</translation>
    </message>
    <message>
        <source>Cars &amp;parked</source>
        <translation>&amp;Geparkte Autos</translation>
    </message>
    <message>
        <source>parking</source>
        <translation>Parken</translation>
    </message>
    <message>
        <source>&amp;Walking and driving</source>
        <translation>&amp;Zu Fuß und per Auto</translation>
    </message>
    <message>
        <source>walking and driving</source>
        <translation>zu Fuß und per Auto</translation>
    </message>
    <message>
        <source>The chat and the tallies</source>
        <translation>Chat und Zähler</translation>
    </message>
    <message>
        <source>The chat as &amp;text…</source>
        <translation>Chat als &amp;Text…</translation>
    </message>
    <message>
        <source>The chat as &amp;CSV…</source>
        <translation>Chat als &amp;CSV…</translation>
    </message>
    <message>
        <source>Chart of the t&amp;allies</source>
        <translation>Diagramm der &amp;Zähler</translation>
    </message>
    <message>
        <source>tallies</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Chart of the &amp;needs</source>
        <translation>Diagramm der Be&amp;dürfnisse</translation>
    </message>
    <message>
        <source>needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Chart of &amp;departures</source>
        <translation>Diagramm der A&amp;ufbrüche</translation>
    </message>
    <message>
        <source>departures</source>
        <translation>Aufbrüche</translation>
    </message>
    <message>
        <source>Chart of &amp;activities</source>
        <translation>Diagramm der Akt&amp;ivitäten</translation>
    </message>
    <message>
        <source>activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>Chart of wa&amp;iting</source>
        <translation>Diagramm der &amp;Wartenden</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>Wartende</translation>
    </message>
    <message>
        <source>Chart of cau&amp;ses</source>
        <translation>Diagramm der U&amp;rsachen</translation>
    </message>
    <message>
        <source>causes</source>
        <translation>Ursachen</translation>
    </message>
    <message>
        <source>Chart of the selected &amp;person</source>
        <translation>Diagramm der gewählten Pers&amp;on</translation>
    </message>
    <message>
        <source>person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Charts of the anal&amp;ysis</source>
        <translation>Diagramme der Anal&amp;yse</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>Teppich</translation>
    </message>
    <message>
        <source>Spread of a need</source>
        <translation>Streuung eines Bedürfnisses</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>Zeitbudget</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Trip times</source>
        <translation>Wegdauern</translation>
    </message>
    <message>
        <source>Trip lengths</source>
        <translation>Weglängen</translation>
    </message>
    <message>
        <source>The &amp;figures as CSV…</source>
        <translation>&amp;Kennzahlen als CSV…</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Departures</source>
        <translation>Aufbrüche</translation>
    </message>
    <message>
        <source>Day in the other run</source>
        <translation>Tag im anderen Lauf</translation>
    </message>
    <message>
        <source>Day in the shown run</source>
        <translation>Tag im angezeigten Lauf</translation>
    </message>
    <message>
        <source>Timetable head</source>
        <translation>Denkweise Stundenplan</translation>
    </message>
    <message>
        <source>Needs head</source>
        <translation>Denkweise Bedürfnisse</translation>
    </message>
    <message>
        <source>Random head</source>
        <translation>Denkweise zufällig</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Versuchsreihe</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>Als &amp;PNG speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>Als &amp;SVG speichern…</translation>
    </message>
    <message>
        <source>Save the data as &amp;CSV…</source>
        <translation>Daten als &amp;CSV speichern…</translation>
    </message>
    <message>
        <source>CSV &amp;format</source>
        <translation>&amp;CSV-Format</translation>
    </message>
    <message>
        <source>&amp;Standard, for scripts and most programs</source>
        <translation>&amp;Standard, für Skripte und die meisten Programme</translation>
    </message>
    <message>
        <source>For &amp;Excel, with commas and decimal points</source>
        <translation>Für &amp;Excel, mit Kommas und Dezimalpunkten</translation>
    </message>
    <message>
        <source>For Excel, with se&amp;micolons and decimal commas</source>
        <translation>Für Excel, mit Se&amp;mikolons und Dezimalkommas</translation>
    </message>
    <message>
        <source>Charts of the fit</source>
        <translation>Diagramme der Kalibrierung</translation>
    </message>
    <message>
        <source>Target and simulation</source>
        <translation>Vorgabe und Simulation</translation>
    </message>
    <message>
        <source>Error by round</source>
        <translation>Fehler je Runde</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>Der Vergleich</translation>
    </message>
</context>
<context>
    <name>workaday::FigureButton</name>
    <message>
        <source>Shares of the day</source>
        <translation>Anteile am Tag</translation>
    </message>
    <message>
        <source>Shares hour by hour</source>
        <translation>Anteile je Stunde</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Lifts</source>
        <translation>Aufzüge</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>Stadt</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>No figure yet</source>
        <translation>Noch keine Kennzahl</translation>
    </message>
    <message>
        <source>Trips and events</source>
        <translation>Wege und Ereignisse</translation>
    </message>
    <message>
        <source>From %1:00</source>
        <translation>Ab %1:00</translation>
    </message>
</context>
<context>
    <name>workaday::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New from an example…</source>
        <translation>&amp;Neu aus Beispiel…</translation>
    </message>
    <message>
        <source>New on empty &amp;land</source>
        <translation>Neu auf &amp;leerem Land</translation>
    </message>
    <message>
        <source>&amp;Import a map…</source>
        <translation>Karte &amp;importieren…</translation>
    </message>
    <message>
        <source>The &amp;map and its report…</source>
        <translation>&amp;Karte und Bericht…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Restore &amp;unsaved work…</source>
        <translation>Ungespeichertes &amp;wiederherstellen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save the &amp;whole run…</source>
        <translation>&amp;Ganzen Lauf speichern…</translation>
    </message>
    <message>
        <source>A&amp;dd a saved run…</source>
        <translation>Gespeicherten Lauf &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Your unsaved changes would not survive a crash, so save them often.</source>
        <translation>Ungespeicherte Änderungen würden einen Absturz nicht überstehen; speichern Sie daher oft.</translation>
    </message>
    <message>
        <source>The scenario cannot be opened.</source>
        <translation>Das Szenario lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Discard the branches that are not saved?</source>
        <translation>Ungespeicherte Zweige verwerfen?</translation>
    </message>
    <message>
        <source>%1

To keep one, cancel, show it, and choose File ▸ Save the whole run.</source>
        <translation>%1

Um einen zu behalten, brechen Sie ab, zeigen Sie ihn an und wählen Sie Datei ▸ Ganzen Lauf speichern.</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Discard the rules that are not applied?</source>
        <translation>Nicht angewendete Regeln verwerfen?</translation>
    </message>
    <message>
        <source>To keep them, cancel, apply them in the Rules workspace, and save.</source>
        <translation>Um sie zu behalten, brechen Sie ab, wenden Sie sie im Arbeitsbereich „Regeln“ an und speichern Sie.</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>The map cannot be imported.</source>
        <translation>Die Karte lässt sich nicht importieren.</translation>
    </message>
    <message>
        <source>The map cannot be changed.</source>
        <translation>Die Karte lässt sich nicht ändern.</translation>
    </message>
    <message>
        <source>change to the map</source>
        <translation>Änderung an der Karte</translation>
    </message>
    <message>
        <source>Open a scenario, a run or a map</source>
        <translation>Szenario, Lauf oder Karte öffnen</translation>
    </message>
    <message>
        <source>Scenarios, runs and maps (*.toml *.workaday *.osm *.osm.gz *.osm.bz2 *.pbf);;All files (*)</source>
        <translation>Szenarien, Läufe und Karten (*.toml *.workaday *.osm *.osm.gz *.osm.bz2 *.pbf);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The scenario cannot be saved.</source>
        <translation>Das Szenario lässt sich nicht speichern.</translation>
    </message>
    <message>
        <source>Scenarios (*.toml);;All files (*)</source>
        <translation>Szenarien (*.toml);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>my %1</source>
        <translation>%1 Kopie</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>Szenario speichern</translation>
    </message>
    <message>
        <source>Reloading it closes every run and branch, and loses what is not saved.</source>
        <translation>Neuladen schließt alle Läufe und Zweige; Ungespeichertes geht verloren.</translation>
    </message>
    <message>
        <source>Reloading it loses your unsaved changes and starts a new run.</source>
        <translation>Neuladen verwirft Ihre ungespeicherten Änderungen und startet einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Reloading it starts a new run.</source>
        <translation>Neuladen startet einen neuen Lauf.</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>Meine Fassung &amp;behalten</translation>
    </message>
    <message>
        <source>Saving replaces its changes. To keep both, cancel and choose File ▸ Save as.</source>
        <translation>Speichern ersetzt deren Änderungen. Um beides zu behalten: abbrechen und Datei ▸ Speichern unter wählen.</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>Reloading it loses the fit and any unsaved changes, and starts a new run.</source>
        <translation>Neu laden verwirft die Kalibrierung und alle ungespeicherten Änderungen und beginnt einen neuen Lauf.</translation>
    </message>
    <message>
        <source>%1 holds the scenario of “%2”.</source>
        <translation>%1 enthält das Szenario von „%2“.</translation>
    </message>
    <message>
        <source>Saving replaces it with that of “%1”. To keep both, cancel and choose File ▸ Save as.</source>
        <translation>Speichern ersetzt es durch das von „%1“. Um beide zu behalten, brechen Sie ab und wählen Sie Datei ▸ Speichern unter.</translation>
    </message>
    <message>
        <source>It holds the scenario of “%1”, and “%2” is shown.</source>
        <translation>Die Datei enthält das Szenario von „%1“, gezeigt wird „%2“.</translation>
    </message>
</context>
<context>
    <name>workaday::FilmDialog</name>
    <message>
        <source>The day and the time, such as 2 08:30</source>
        <translation>Tag und Uhrzeit, etwa 2 08:30</translation>
    </message>
    <message>
        <source>Frames or a video of the view</source>
        <translation>Einzelbilder oder Video der Ansicht</translation>
    </message>
    <message>
        <source> s of the city&apos;s time</source>
        <translation> s Stadtzeit</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>Nummerierte PNG-Bilder</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4-Video</translation>
    </message>
    <message>
        <source>&amp;From day and time</source>
        <translation>&amp;Von Tag und Uhrzeit</translation>
    </message>
    <message>
        <source>&amp;To day and time</source>
        <translation>&amp;Bis Tag und Uhrzeit</translation>
    </message>
    <message>
        <source>A frame &amp;every</source>
        <translation>Ein Bild &amp;alle</translation>
    </message>
    <message>
        <source>&amp;Make</source>
        <translation>A&amp;usgabe</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>That is %L1 frames, and %L2 are the most. Shorten the period, or lengthen the step.</source>
        <translation>Das sind %L1 Einzelbilder, möglich sind höchstens %L2. Kürzen Sie den Zeitraum oder vergrößern Sie den Abstand.</translation>
    </message>
    <message>
        <source>A video needs the program ffmpeg, which is not installed. Frames need nothing.</source>
        <translation>Ein Video braucht das Programm ffmpeg, das nicht installiert ist. Einzelbilder gehen auch ohne.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s): %L1 s at %2 a second.</source>
        <translation>
            <numerusform>%Ln Einzelbild: %L1 s bei %2 pro Sekunde.</numerusform>
            <numerusform>%Ln Einzelbilder: %L1 s bei %2 pro Sekunde.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the video</source>
        <translation>Video speichern</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Choose a folder for the frames</source>
        <translation>Ordner für die Einzelbilder wählen</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>Einzelbilder werden gezeichnet…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was changed.</source>
        <translation>Der Export wurde abgebrochen; keine Datei wurde geändert.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln frame(s) to %1.</source>
        <translation>
            <numerusform>%Ln Einzelbild nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Einzelbilder nach %1 geschrieben.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::FindBar</name>
    <message>
        <source>Find in the rules</source>
        <translation>In den Regeln suchen</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>Zurück (Umschalt+Enter)</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>Weiter (Enter)</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>Schließen (Esc)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
</context>
<context>
    <name>workaday::FitPanel</name>
    <message>
        <source>What is free</source>
        <translation>Freie Parameter</translation>
    </message>
    <message>
        <source>Target&apos;s cells</source>
        <translation>Vorgabewerte</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>The target&apos;s shares, in percent</source>
        <translation>Die Anteile der Vorgabe, in Prozent</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>&amp;Fit to the target</source>
        <translation>An der Vorgabe &amp;kalibrieren</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Kalibrieren</translation>
    </message>
    <message>
        <source>Search for the values that bring the city&apos;s day closest to the target</source>
        <translation>Die Werte suchen, die den Tag der Stadt der Vorgabe am nächsten bringen</translation>
    </message>
    <message>
        <source>Finish the fit &amp;now</source>
        <translation>Kalibrierung &amp;jetzt beenden</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>Jetzt beenden</translation>
    </message>
    <message>
        <source>Stop, and keep the best so far</source>
        <translation>Anhalten und das bisher Beste behalten</translation>
    </message>
    <message>
        <source>&amp;Cancel the fit</source>
        <translation>Kalibrierung &amp;abbrechen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stop, and keep nothing</source>
        <translation>Anhalten und nichts behalten</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>Fortschritt der Kalibrierung</translation>
    </message>
</context>
<context>
    <name>workaday::FitTarget</name>
    <message>
        <source>opening a target</source>
        <translation>Vorgabe öffnen</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a table with its headings first.</source>
        <translation>Die Zwischenablage enthält keinen Text. Kopieren Sie zuerst eine Tabelle samt Überschriften.</translation>
    </message>
    <message>
        <source>pasting a target</source>
        <translation>Vorgabe einfügen</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>Zwischenablage</translation>
    </message>
    <message>
        <source>clearing the target</source>
        <translation>Vorgabe leeren</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>Vorgabe</translation>
    </message>
</context>
<context>
    <name>workaday::FlowPanel</name>
    <message>
        <source>Nobody drives here. For roads, raise the car share in the scenario.</source>
        <translation>Hier fährt niemand Auto. Erhöhen Sie für Straßen den Autoanteil im Szenario.</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>Overlay</translation>
    </message>
    <message>
        <source>&amp;No overlay</source>
        <translation>&amp;Kein Overlay</translation>
    </message>
    <message>
        <source>&amp;Flow</source>
        <translation>&amp;Verkehrsstärke</translation>
    </message>
    <message>
        <source>&amp;Congestion</source>
        <translation>&amp;Auslastung</translation>
    </message>
    <message>
        <source>Change since the last &amp;edit</source>
        <translation>Änderung seit letztem &amp;Eingriff</translation>
    </message>
    <message>
        <source>Walking &amp;time</source>
        <translation>&amp;Gehzeit</translation>
    </message>
    <message>
        <source>Walking or driving</source>
        <translation>Zu Fuß oder per Auto</translation>
    </message>
    <message>
        <source>&amp;Walking</source>
        <translation>&amp;Zu Fuß</translation>
    </message>
    <message>
        <source>&amp;Driving</source>
        <translation>&amp;Per Auto</translation>
    </message>
    <message>
        <source>Kind of place</source>
        <translation>Ortstyp</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>To the nearest</source>
        <translation>Zum nächsten</translation>
    </message>
    <message>
        <source>Half-life, rounds</source>
        <translation>Halbwertszeit, Runden</translation>
    </message>
    <message>
        <source>Peak hour&apos;s share</source>
        <translation>Anteil Spitzenstunde</translation>
    </message>
    <message>
        <source>Guides drivers</source>
        <translation>Lenkt Fahrende</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Wrote the flow estimate to %1.</source>
        <translation>Verkehrsschätzung nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>The estimate has failed: %1</source>
        <translation>Die Schätzung ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Steady until something changes.</source>
        <translation>Stabil, bis sich etwas ändert.</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>Pendelt sich ein…</translation>
    </message>
    <message>
        <source>The flow estimate as CSV…</source>
        <translation>Verkehrsschätzung als CSV…</translation>
    </message>
</context>
<context>
    <name>workaday::FormatDialog</name>
    <message>
        <source>Buildings, places with their visits, streets with their flows, and trips.</source>
        <translation>Gebäude, Orte mit ihren Besuchen, Straßen mit ihren Verkehrsstärken und Wege.</translation>
    </message>
    <message>
        <source>Trips that move through time, for its trip layer.</source>
        <translation>Wege im Zeitverlauf, für den Trip-Layer.</translation>
    </message>
    <message>
        <source>The network, and a plan for each person.</source>
        <translation>Das Netz und ein Plan je Person.</translation>
    </message>
    <message>
        <source>Roads and footways, the cars&apos; trips, and people&apos;s walks and stops.</source>
        <translation>Straßen und Gehwege, die Fahrten der Autos sowie Wege und Halte der Personen.</translation>
    </message>
    <message>
        <source>People, places, events, trips, activities and hours.</source>
        <translation>Personen, Orte, Ereignisse, Wege, Aktivitäten und Stunden.</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>° north</source>
        <translation>° Nord</translation>
    </message>
    <message>
        <source>° east</source>
        <translation>° Ost</translation>
    </message>
    <message>
        <source>The run for another program</source>
        <translation>Lauf für ein anderes Programm</translation>
    </message>
    <message>
        <source>GeoJSON, for QGIS and web maps</source>
        <translation>GeoJSON, für QGIS und Webkarten</translation>
    </message>
    <message>
        <source>kepler.gl</source>
        <translation>kepler.gl</translation>
    </message>
    <message>
        <source>MATSim</source>
        <translation>MATSim</translation>
    </message>
    <message>
        <source>SUMO</source>
        <translation>SUMO</translation>
    </message>
    <message>
        <source>Six CSV files</source>
        <translation>Sechs CSV-Dateien</translation>
    </message>
    <message>
        <source>The same people are chosen in every format</source>
        <translation>In jedem Format werden dieselben Personen gewählt</translation>
    </message>
    <message>
        <source>Of the city&apos;s centre; south is negative. It is kept in the scenario</source>
        <translation>Gilt für die Stadtmitte; Süden ist negativ. Wird im Szenario gespeichert</translation>
    </message>
    <message>
        <source>Of the city&apos;s centre; west is negative. It is kept in the scenario</source>
        <translation>Gilt für die Stadtmitte; Westen ist negativ. Wird im Szenario gespeichert</translation>
    </message>
    <message>
        <source>&amp;Choose a folder…</source>
        <translation>Ordner &amp;wählen…</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;From day and time</source>
        <translation>&amp;Von Tag und Uhrzeit</translation>
    </message>
    <message>
        <source>&amp;To day and time</source>
        <translation>&amp;Bis Tag und Uhrzeit</translation>
    </message>
    <message>
        <source>&amp;Sample of people</source>
        <translation>&amp;Stichprobe</translation>
    </message>
    <message>
        <source>L&amp;atitude</source>
        <translation>B&amp;reitengrad</translation>
    </message>
    <message>
        <source>L&amp;ongitude</source>
        <translation>&amp;Längengrad</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>The period is empty, so there will be no trips.</source>
        <translation>Der Zeitraum ist leer, also gibt es keine Wege.</translation>
    </message>
    <message>
        <source>About %L1 of the people, over %L2 h.</source>
        <translation>Etwa %L1 der Personen, über %L2 h.</translation>
    </message>
    <message>
        <source>Everyone (%L1), over %L2 h.</source>
        <translation>Alle (%L1), über %L2 h.</translation>
    </message>
    <message>
        <source>The files say: %1 (ODbL).</source>
        <translation>In den Dateien steht: %1 (ODbL).</translation>
    </message>
</context>
<context>
    <name>workaday::FreedomModel</name>
    <message>
        <source>At least one parameter must be free. Tick another first.</source>
        <translation>Mindestens ein Parameter muss frei sein. Haken Sie zuerst einen anderen an.</translation>
    </message>
    <message>
        <source>change to what a fit may change</source>
        <translation>Änderung der freien Parameter</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Min.</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Max.</translation>
    </message>
    <message>
        <source>“%1” is no number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
</context>
<context>
    <name>workaday::FreedomPage</name>
    <message>
        <source>What the fit may change, and its bounds</source>
        <translation>Was die Kalibrierung ändern darf, und in welchen Grenzen</translation>
    </message>
    <message>
        <source>F&amp;ree another parameter…</source>
        <translation>Weiteren &amp;Parameter freigeben…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Let the fit change a parameter that is not listed</source>
        <translation>Die Kalibrierung einen nicht aufgeführten Parameter ändern lassen</translation>
    </message>
    <message>
        <source>Free onl&amp;y the selected parameters</source>
        <translation>&amp;Nur gewählte Parameter freigeben</translation>
    </message>
    <message>
        <source>Only the selected</source>
        <translation>Nur gewählte</translation>
    </message>
    <message>
        <source>Untick all but the selected rows</source>
        <translation>Alle Haken außer bei den gewählten Zeilen entfernen</translation>
    </message>
    <message>
        <source>Let &amp;Workaday choose what is free</source>
        <translation>&amp;Workaday die freien Parameter wählen lassen</translation>
    </message>
    <message>
        <source>Workaday chooses</source>
        <translation>Workaday wählt</translation>
    </message>
    <message>
        <source>Go back to the parameters and bounds that suit the target</source>
        <translation>Zurück zu den Parametern und Grenzen, die zur Vorgabe passen</translation>
    </message>
    <message>
        <source>Free a parameter</source>
        <translation>Parameter freigeben</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>&amp;Freigeben</translation>
    </message>
    <message>
        <source>Your choice. Free parameters: %L1.</source>
        <translation>Ihre Wahl. Freie Parameter: %L1.</translation>
    </message>
    <message>
        <source>Workaday chooses these %L1. Untick any, or type other bounds.</source>
        <translation>Workaday wählt diese %L1. Sie können Haken entfernen oder andere Grenzen eingeben.</translation>
    </message>
    <message>
        <source>Workaday finds nothing to tune here. Add the parameters yourself.</source>
        <translation>Workaday findet hier nichts zum Abstimmen. Fügen Sie die Parameter selbst hinzu.</translation>
    </message>
</context>
<context>
    <name>workaday::GroundsTree</name>
    <message>
        <source>The best of %L1, with their scores</source>
        <translation>Die besten von %L1, mit Bewertung</translation>
    </message>
    <message>
        <source>%1  ✓ %2</source>
        <translation>%1  ✓ %2</translation>
    </message>
    <message>
        <source>%1  %2</source>
        <translation>%1  %2</translation>
    </message>
    <message>
        <source>%1, from the city</source>
        <translation>%1, von der Stadt</translation>
    </message>
    <message>
        <source>Why the row holds</source>
        <translation>Warum die Zeile gilt</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
</context>
<context>
    <name>workaday::HeadsPanel</name>
    <message>
        <source>Here the rules decide for people, and would override any head. To compare two sets of rules, branch and change them.</source>
        <translation>Hier entscheiden die Regeln für die Leute und gingen jeder Denkweise vor. Um zwei Regelwerke zu vergleichen, zweigen Sie ab und ändern Sie sie.</translation>
    </message>
    <message>
        <source>Day %1 of three new runs: the same city, people and settings, with one head for everyone.</source>
        <translation>Tag %1 von drei neuen Läufen: dieselbe Stadt, dieselben Personen und Einstellungen, mit je einer Denkweise für alle.</translation>
    </message>
    <message>
        <source>The rules run in all three.</source>
        <translation>Die Regeln gelten in allen dreien.</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>Stundenplan</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Departure peak: %L1 %. Trips per person: %L2</source>
        <translation>Aufbruchsspitze: %L1 %. Wege je Person: %L2</translation>
    </message>
    <message>
        <source>Running the three heads: %1 %. Close this dock to cancel.</source>
        <translation>Die drei Denkweisen laufen: %1 %. Zum Abbrechen diesen Bereich schließen.</translation>
    </message>
    <message>
        <source>Run the three heads</source>
        <translation>Die drei Denkweisen starten</translation>
    </message>
    <message>
        <source>With so many people, three new runs take a while.</source>
        <translation>Bei so vielen Personen dauern drei neue Läufe eine Weile.</translation>
    </message>
</context>
<context>
    <name>workaday::InspectorPanel</name>
    <message>
        <source>Click a person in the view, the overseer or the log to see why they do what they do.

Click a building or a park to see who is there.</source>
        <translation>Klicken Sie in Ansicht, Übersicht oder Protokoll auf eine Person, um zu sehen, warum sie tut, was sie tut.

Klicken Sie auf ein Gebäude oder einen Park, um zu sehen, wer dort ist.</translation>
    </message>
    <message>
        <source>The selected place has not been built yet at this moment.</source>
        <translation>Der gewählte Ort ist zu diesem Zeitpunkt noch nicht gebaut.</translation>
    </message>
</context>
<context>
    <name>workaday::IslandSketch</name>
    <message>
        <source>The island&apos;s plan</source>
        <translation>Plan der Insel</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>Hochhaus</translation>
    </message>
    <message>
        <source>new road</source>
        <translation>neue Straße</translation>
    </message>
    <message>
        <source>main road</source>
        <translation>Hauptstraße</translation>
    </message>
    <message>
        <source>minor road</source>
        <translation>Nebenstraße</translation>
    </message>
    <message>
        <source>free land</source>
        <translation>freies Land</translation>
    </message>
</context>
<context>
    <name>workaday::IslandTour</name>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>How much of the island is made</source>
        <translation>Wie viel der Insel entstanden ist</translation>
    </message>
    <message>
        <source>Watch the island being &amp;made</source>
        <translation>&amp;Entstehung der Insel ansehen</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>The island is a square of 20 m tiles, in chunks of 16 × 16.</source>
        <translation>Die Insel ist ein Quadrat aus Kacheln zu 20 m, in Sektoren von 16 × 16.</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>Hauptstraßen</translation>
    </message>
    <message>
        <source>Two roads cross it. Others branch off, each with half its parent&apos;s chance of branching again.</source>
        <translation>Zwei Straßen queren sie. Andere zweigen ab, jede mit der halben Chance, sich weiter zu verzweigen.</translation>
    </message>
    <message>
        <source>Ring road and bridges</source>
        <translation>Ringstraße und Brücken</translation>
    </message>
    <message>
        <source>A ring road joins their ends, and a bridge leaves each shore.</source>
        <translation>Eine Ringstraße verbindet ihre Enden, und von jeder Küste geht eine Brücke ab.</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Viertel</translation>
    </message>
    <message>
        <source>Each piece of land with roads all round it is found.</source>
        <translation>Jedes rundum von Straßen umgebene Stück Land wird ermittelt.</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>Wahrzeichen</translation>
    </message>
    <message>
        <source>Landmarks take their sites first, near the middle, and get roads round them.</source>
        <translation>Wahrzeichen erhalten zuerst ihren Standort nahe der Mitte und Straßen ringsum.</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>Nebenstraßen</translation>
    </message>
    <message>
        <source>Streets divide the sections that are too large.</source>
        <translation>Nebenstraßen teilen die zu großen Viertel.</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>Gebäude</translation>
    </message>
    <message>
        <source>The rest is parcelled out by its distance from the middle. Every lot faces a street.</source>
        <translation>Der Rest wird nach der Entfernung zur Mitte parzelliert. Jedes Grundstück liegt an einer Straße.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>Landen</translation>
    </message>
</context>
<context>
    <name>workaday::JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>workaday::KindTable</name>
    <message>
        <source>Kinds of place and their tags</source>
        <translation>Ortstypen und ihre Tags</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tags</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>Gefunden</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>If the map has fewer, other buildings are given this use as well.</source>
        <translation>Hat die Karte weniger, erhalten andere Gebäude diese Nutzung zusätzlich.</translation>
    </message>
</context>
<context>
    <name>workaday::KnobsPanel</name>
    <message>
        <source>This run</source>
        <translation>Dieser Lauf</translation>
    </message>
    <message>
        <source>Keeps the clock and the people.</source>
        <translation>Uhr und Personen bleiben.</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Denkweise</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>Ausweichen</translation>
    </message>
    <message>
        <source>A new run</source>
        <translation>Neuer Lauf</translation>
    </message>
    <message>
        <source>Starts again on day 1.</source>
        <translation>Beginnt wieder an Tag 1.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Car share</source>
        <translation>Autoanteil</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>chunks a side</source>
        <translation>Sektoren je Seite</translation>
    </message>
    <message>
        <source>stalls</source>
        <translation>Stände</translation>
    </message>
    <message>
        <source>blocks a side</source>
        <translation>Blöcke je Seite</translation>
    </message>
    <message>
        <source>City size</source>
        <translation>Stadtgröße</translation>
    </message>
</context>
<context>
    <name>workaday::KnotEditor</name>
    <message>
        <source>Drag a handle, click to add one, right-click to remove one. Keys: arrows move, Page Up and Page Down pick, Insert adds, Delete removes.</source>
        <translation>Punkt ziehen; ein Klick fügt einen hinzu, ein Rechtsklick entfernt ihn. Tasten: Pfeile verschieben, Bild auf und ab wählen, Einfg fügt hinzu, Entf entfernt.</translation>
    </message>
    <message>
        <source>%1: × %L2</source>
        <translation>%1: × %L2</translation>
    </message>
    <message>
        <source>%L1 → %L2</source>
        <translation>%L1 → %L2</translation>
    </message>
</context>
<context>
    <name>workaday::LanguageMenu</name>
    <message>
        <source>L&amp;anguage</source>
        <translation>S&amp;prache (Language)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>Traditional Chinese (needs a Chinese font, such as Noto Sans CJK)</source>
        <translation>Traditionelles Chinesisch (braucht eine chinesische Schrift, etwa Noto Sans CJK)</translation>
    </message>
    <message>
        <source>The language changes when Workaday next starts.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Workaday.</translation>
    </message>
    <message>
        <source>If you restart now, you are first asked about any unsaved work.</source>
        <translation>Bei einem Neustart jetzt wird zuerst nach ungespeicherter Arbeit gefragt.</translation>
    </message>
    <message>
        <source>&amp;Restart now</source>
        <translation>Jetzt &amp;neu starten</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
</context>
<context>
    <name>workaday::LegendModel</name>
    <message>
        <source>outside</source>
        <translation>außerhalb</translation>
    </message>
</context>
<context>
    <name>workaday::LogModel</name>
    <message>
        <source>Double-click to see why.</source>
        <translation>Ein Doppelklick zeigt, warum.</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>Ein Doppelklick führt dorthin.</translation>
    </message>
</context>
<context>
    <name>workaday::LogPanel</name>
    <message>
        <source>Selected person</source>
        <translation>Gewählte Person</translation>
    </message>
    <message>
        <source>While someone is selected, show only their events</source>
        <translation>Ist jemand gewählt, nur die Ereignisse dieser Person zeigen</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>Ereignisart</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>Alle Ereignisse</translation>
    </message>
    <message>
        <source>Events, newest first</source>
        <translation>Ereignisse, neueste zuerst</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>&amp;Warum?</translation>
    </message>
    <message>
        <source>Small events, such as crossing a floor or an order of a rule, are shown only by their kind or for one person</source>
        <translation>Kleine Ereignisse, etwa das Durchqueren einer Etage oder die Anweisung einer Regel, erscheinen nur nach Art gefiltert oder für eine Person</translation>
    </message>
    <message>
        <source>Searching the record…</source>
        <translation>Aufzeichnung wird durchsucht…</translation>
    </message>
    <message>
        <source>Events appear here as people set off, arrive and finish.</source>
        <translation>Hier erscheinen Ereignisse, wenn Leute aufbrechen, ankommen und fertig werden.</translation>
    </message>
    <message>
        <source>No event before this moment fits the filter.</source>
        <translation>Kein Ereignis vor diesem Zeitpunkt passt zum Filter.</translation>
    </message>
    <message>
        <source>Search names and places</source>
        <translation>Namen und Orte suchen</translation>
    </message>
</context>
<context>
    <name>workaday::MainWindow</name>
    <message>
        <source>The run is not whole.</source>
        <translation>Der Lauf ist unvollständig.</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>%1[*] — Workaday</source>
        <translation>%1[*] — Workaday</translation>
    </message>
    <message>
        <source>Saved with the running rules. Those in the editor are not applied, and so not saved.</source>
        <translation>Mit den laufenden Regeln gespeichert. Die im Editor sind nicht angewendet und daher nicht gespeichert.</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lauf</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Whole city</source>
        <translation>&amp;Ganze Stadt</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>Options as &amp;routes</source>
        <translation>Optionen als &amp;Routen</translation>
    </message>
    <message>
        <source>&amp;Lanes and crossings</source>
        <translation>&amp;Spuren und Überwege</translation>
    </message>
    <message>
        <source>Speech &amp;bubbles</source>
        <translation>Sprech&amp;blasen</translation>
    </message>
    <message>
        <source>Flow o&amp;verlay</source>
        <translation>Verkehrs-&amp;Overlay</translation>
    </message>
    <message>
        <source>Smooth &amp;edges</source>
        <translation>Kanten g&amp;lätten</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>Anordnung &amp;zurücksetzen</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <translation>Das Bild konnte nicht gezeichnet werden.</translation>
    </message>
    <message>
        <source>Comp&amp;are heads</source>
        <translation>Denk&amp;weisen vergleichen</translation>
    </message>
</context>
<context>
    <name>workaday::ManualView</name>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
</context>
<context>
    <name>workaday::ManualWindow</name>
    <message>
        <source>Workaday manual</source>
        <translation>Workaday-Handbuch</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>Auf keiner Seite gefunden.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Vor</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
</context>
<context>
    <name>workaday::MapDialog</name>
    <message>
        <source>This is too large to import: %1. Crop it.</source>
        <translation>Das ist zu groß für den Import: %1. Schneiden Sie die Karte zu.</translation>
    </message>
    <message>
        <source>Crop to the &amp;middle 4 km</source>
        <translation>Auf die &amp;mittleren 4 km zuschneiden</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>Karte importieren</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>&amp;Bericht</translation>
    </message>
    <message>
        <source>&amp;Kinds of place</source>
        <translation>&amp;Ortstypen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>An&amp;wenden</translation>
    </message>
    <message>
        <source>&amp;Choose a file…</source>
        <translation>&amp;Datei wählen…</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>Karte wählen</translation>
    </message>
    <message>
        <source>Workaday downloads nothing. Get a neighbourhood from the Export page of openstreetmap.org, a town from extract.bbbike.org, or a region from download.geofabrik.de, and crop it here.</source>
        <translation>Workaday lädt nichts herunter. Holen Sie sich ein Viertel von der Export-Seite von openstreetmap.org, eine Stadt von extract.bbbike.org oder eine Region von download.geofabrik.de und schneiden Sie die Karte hier zu.</translation>
    </message>
    <message>
        <source>&amp;Whole map</source>
        <translation>&amp;Ganze Karte</translation>
    </message>
    <message>
        <source>Drag on the map to crop it. Red rings mark buildings that no walk reaches.</source>
        <translation>Zum Zuschneiden über die Karte ziehen. Rote Ringe markieren zu Fuß unerreichbare Gebäude.</translation>
    </message>
    <message>
        <source>Suggested by the floor area of the homes.</source>
        <translation>Vorschlag nach der Wohnfläche.</translation>
    </message>
    <message>
        <source>Suggested by what the roads can take.</source>
        <translation>Vorschlag nach der Kapazität der Straßen.</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>&amp;Personen</translation>
    </message>
    <message>
        <source>Car &amp;share</source>
        <translation>Mit A&amp;uto</translation>
    </message>
    <message>
        <source>&amp;Drive on the</source>
        <translation>&amp;Fahrseite</translation>
    </message>
    <message>
        <source>Choose an OpenStreetMap extract</source>
        <translation>OpenStreetMap-Auszug wählen</translation>
    </message>
    <message>
        <source>To change that, see Kinds of place.</source>
        <translation>Ändern lässt sich das unter „Ortstypen“.</translation>
    </message>
    <message>
        <source>Nobody has a car, since %1.</source>
        <translation>Niemand hat ein Auto, denn %1.</translation>
    </message>
</context>
<context>
    <name>workaday::MapPreview</name>
    <message>
        <source>%1 × %2 km</source>
        <translation>%1 × %2 km</translation>
    </message>
    <message>
        <source>Preview of the map</source>
        <translation>Vorschau der Karte</translation>
    </message>
    <message>
        <source>The map appears here once it has been read.</source>
        <translation>Die Karte erscheint hier, sobald sie gelesen ist.</translation>
    </message>
    <message>
        <source>The map covers this area. Drag out a part of it.</source>
        <translation>Die Karte deckt dieses Gebiet ab. Ziehen Sie einen Ausschnitt auf.</translation>
    </message>
</context>
<context>
    <name>workaday::OptionBars</name>
    <message>
        <source>%1, %2 away</source>
        <translation>%1, %2 entfernt</translation>
    </message>
    <message>
        <source>The options and their scores</source>
        <translation>Die Optionen und ihre Bewertungen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>✓ %1</source>
        <translation>✓ %1</translation>
    </message>
</context>
<context>
    <name>workaday::OptionsForm</name>
    <message>
        <source>Options of the rules</source>
        <translation>Optionen der Regeln</translation>
    </message>
    <message>
        <source>Restart with these</source>
        <translation>Damit neu starten</translation>
    </message>
    <message>
        <source>The run began with other values, and what is over stays over.</source>
        <translation>Der Lauf begann mit anderen Werten, und Vergangenes bleibt, wie es war.</translation>
    </message>
</context>
<context>
    <name>workaday::OverseerPanel</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Nobody lives here. Raise the number of people in Knobs.</source>
        <translation>Hier wohnt niemand. Erhöhen Sie unter „Regler“ die Zahl der Personen.</translation>
    </message>
    <message>
        <source>Nobody fits the search and the activity at this moment.</source>
        <translation>Zu diesem Zeitpunkt passt niemand zu Suche und Aktivität.</translation>
    </message>
    <message>
        <source>Search names, places and groups</source>
        <translation>Namen, Orte, Gruppen suchen</translation>
    </message>
    <message>
        <source>Search names and places</source>
        <translation>Namen und Orte suchen</translation>
    </message>
    <message>
        <source>Any activity</source>
        <translation>Alle Aktivitäten</translation>
    </message>
    <message>
        <source>Show everyone</source>
        <translation>Alle zeigen</translation>
    </message>
    <message>
        <source>Only the answers of %1</source>
        <translation>Nur die Antworten von %1</translation>
    </message>
</context>
<context>
    <name>workaday::ParameterPicker</name>
    <message>
        <source>Search, such as “hunger growth”</source>
        <translation>Suchen, etwa „hunger Anstieg“</translation>
    </message>
    <message>
        <source>Search the parameters</source>
        <translation>Parameter durchsuchen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Aktuell</translation>
    </message>
    <message>
        <source>No parameter has those words.</source>
        <translation>Kein Parameter enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>workaday::ParameterRow</name>
    <message>
        <source>It has no choices.</source>
        <translation>Es gibt keine Auswahlwerte.</translation>
    </message>
    <message>
        <source>It has choices instead.</source>
        <translation>Es gibt stattdessen Auswahlwerte.</translation>
    </message>
    <message>
        <source>Empty land has no zones.</source>
        <translation>Leeres Land hat keine Zonen.</translation>
    </message>
    <message>
        <source>The place offers this already.</source>
        <translation>Der Ort bietet das schon an.</translation>
    </message>
    <message>
        <source>It has no effect while “%1” is “%2”.</source>
        <translation>Ohne Wirkung, solange „%1“ auf „%2“ steht.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>%1 zurücksetzen</translation>
    </message>
    <message>
        <source>⚠ Not changed: %1</source>
        <translation>⚠ Nicht geändert: %1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>restarts</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>Changing it starts a new run from day 1</source>
        <translation>Eine Änderung startet einen neuen Lauf ab Tag 1</translation>
    </message>
    <message>
        <source>&lt;p&gt;Reset to %1&lt;/p&gt;</source>
        <translation>&lt;p&gt;Auf %1 zurücksetzen&lt;/p&gt;</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
</context>
<context>
    <name>workaday::PasserPage</name>
    <message>
        <source>Its driver does not live here, and only crosses the city.</source>
        <translation>Wer es fährt, wohnt nicht hier und durchquert die Stadt nur.</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;b&gt;Through traffic&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%1, vehicle %2</source>
        <translation>&lt;big&gt;&lt;b&gt;Durchgangsverkehr&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%1, Fahrzeug %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>left the city at %1</source>
        <translation>verließ die Stadt um %1</translation>
    </message>
    <message>
        <source>waiting to come in</source>
        <translation>wartet auf die Einfahrt</translation>
    </message>
    <message>
        <source>not in the city at this moment</source>
        <translation>zu diesem Zeitpunkt nicht in der Stadt</translation>
    </message>
    <message>
        <source>Came along</source>
        <translation>Kam über</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>Hinaus über</translation>
    </message>
</context>
<context>
    <name>workaday::PeopleModel</name>
    <message>
        <source>In no group</source>
        <translation>In keiner Gruppe</translation>
    </message>
    <message>
        <source>%1, person %2</source>
        <translation>%1, Person %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>Tut</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wo</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>Zufr.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Ursache</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Happiness is %1; the chief cause is %2</source>
        <translation>Zufriedenheit: %1; Hauptursache: %2</translation>
    </message>
    <message>
        <source>Happiness is %1; nothing weighs on them</source>
        <translation>Zufriedenheit: %1; nichts belastet die Person</translation>
    </message>
    <message>
        <source>%1 is %2; it is acted on past %3</source>
        <translation>%1 liegt bei %2; gehandelt wird ab %3</translation>
    </message>
</context>
<context>
    <name>workaday::PeoplePage</name>
    <message>
        <source>Those who changed the most</source>
        <translation>Die am stärksten Veränderten</translation>
    </message>
    <message>
        <source>What people are ranked by</source>
        <translation>Wonach die Personen geordnet sind</translation>
    </message>
    <message>
        <source>Which end of the ranking</source>
        <translation>Welches Ende der Rangfolge</translation>
    </message>
    <message>
        <source>Gained most</source>
        <translation>Größter Gewinn</translation>
    </message>
    <message>
        <source>Lost most</source>
        <translation>Größter Verlust</translation>
    </message>
    <message>
        <source>In the shown run. A gain is lower needs, or more time.</source>
        <translation>Im angezeigten Lauf. Gewinn heißt geringere Bedürfnisse oder mehr Zeit.</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Niemand</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>⚠ Not the same people</source>
        <translation>⚠ Nicht dieselben Personen</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>%1 has no such person</source>
        <translation>In %1 gibt es diese Person nicht</translation>
    </message>
    <message>
        <source>Select someone to see their two days</source>
        <translation>Wählen Sie eine Person, um ihre beiden Tage zu sehen</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
</context>
<context>
    <name>workaday::PerformancePanel</name>
    <message>
        <source>Where a frame&apos;s time goes</source>
        <translation>Zeitaufwand je Bild</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Geleistete Arbeit</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Placing people</source>
        <translation>Personen platzieren</translation>
    </message>
    <message>
        <source>Finding paths</source>
        <translation>Pfadsuche</translation>
    </message>
    <message>
        <source>City and light</source>
        <translation>Stadt und Licht</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnen</translation>
    </message>
    <message>
        <source>–</source>
        <translation>–</translation>
    </message>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
    <message>
        <source>CPU in a frame</source>
        <translation>CPU je Bild</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Decisions/s</source>
        <translation>Entscheidungen/s</translation>
    </message>
    <message>
        <source>Routes/s</source>
        <translation>Routen/s</translation>
    </message>
    <message>
        <source>Paths drawn/s</source>
        <translation>Gezeichnete Pfade/s</translation>
    </message>
    <message>
        <source>Frames/s</source>
        <translation>Bilder/s</translation>
    </message>
    <message>
        <source>Paths waiting</source>
        <translation>Wartende Pfade</translation>
    </message>
    <message>
        <source>People drawn</source>
        <translation>Gezeichnete Personen</translation>
    </message>
    <message>
        <source>Engine threads</source>
        <translation>Engine-Threads</translation>
    </message>
    <message>
        <source>The record</source>
        <translation>Aufzeichnung</translation>
    </message>
    <message>
        <source>People&apos;s state</source>
        <translation>Personenzustand</translation>
    </message>
    <message>
        <source>Routing labels</source>
        <translation>Routing-Labels</translation>
    </message>
    <message>
        <source>City meshes</source>
        <translation>Stadtgeometrie</translation>
    </message>
    <message>
        <source>Indexes, Qt and the driver</source>
        <translation>Indizes, Qt und Treiber</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Also on disk</source>
        <translation>Dazu auf Platte</translation>
    </message>
    <message>
        <source>Memory in all</source>
        <translation>Speicher gesamt</translation>
    </message>
    <message>
        <source>Filling docks</source>
        <translation>Bereiche füllen</translation>
    </message>
</context>
<context>
    <name>workaday::PeriodBox</name>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>%1 day</source>
        <translation>%1: Tag</translation>
    </message>
    <message>
        <source>day </source>
        <translation>Tag </translation>
    </message>
    <message>
        <source>%1 time</source>
        <translation>%1: Uhrzeit</translation>
    </message>
</context>
<context>
    <name>workaday::PeriodPanel</name>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>The period ends at the present. Move the playhead further back for an earlier one.</source>
        <translation>Der Zeitraum endet in der Gegenwart. Setzen Sie die Zeitmarke für einen früheren weiter zurück.</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 Stunden</translation>
    </message>
    <message>
        <source>3 days</source>
        <translation>3 Tage</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 Tage</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>Ganzer Lauf</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Working: %1 %</source>
        <translation>In Arbeit: %1 %</translation>
    </message>
    <message>
        <source>Still %1 (working: %2 %)</source>
        <translation>Noch %1 (in Arbeit: %2 %)</translation>
    </message>
</context>
<context>
    <name>workaday::PersonPage</name>
    <message>
        <source>%1: &lt;a href=&apos;%2&apos;&gt;%3&lt;/a&gt;</source>
        <translation>%1: &lt;a href=&apos;%2&apos;&gt;%3&lt;/a&gt;</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Three days</source>
        <translation>Drei Tage</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Routine</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>Zufriedenheit</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2, person %3</source>
        <translation>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2, Person %3</translation>
    </message>
    <message>
        <source>No home: the city has none for them.</source>
        <translation>Ohne Wohnung: Die Stadt hat keine für die Person.</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>Aufzeichnung wird gelesen…</translation>
    </message>
</context>
<context>
    <name>workaday::PersonRows</name>
    <message>
        <source>At most %L1 rows can be copied. File ▸ Export writes them all.</source>
        <translation>Höchstens %L1 Zeilen lassen sich kopieren. Datei ▸ Exportieren schreibt alle.</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
</context>
<context>
    <name>workaday::PictureExports</name>
    <message>
        <source>Save a picture of the view</source>
        <translation>Bild der Ansicht speichern</translation>
    </message>
    <message>
        <source>view</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Save a picture of the window</source>
        <translation>Bild des Fensters speichern</translation>
    </message>
    <message>
        <source>window</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Save a picture of the cut-away</source>
        <translation>Bild des Schnitts speichern</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>Hochhaus</translation>
    </message>
    <message>
        <source>Export the chart&apos;s data</source>
        <translation>Daten des Diagramms exportieren</translation>
    </message>
    <message>
        <source>Save a picture of the chart</source>
        <translation>Bild des Diagramms speichern</translation>
    </message>
    <message>
        <source>Saving the chart</source>
        <translation>Diagramm wird gespeichert</translation>
    </message>
    <message>
        <source>Wrote the chart to %1.</source>
        <translation>Diagramm nach %1 geschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of the chart&apos;s data to %1.</source>
        <translation>
            <numerusform>%Ln Zeile Diagrammdaten nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen Diagrammdaten nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving the picture</source>
        <translation>Bild wird gespeichert</translation>
    </message>
    <message>
        <source>Wrote a picture of %1 × %2 pixels to %3.</source>
        <translation>Bild mit %1 × %2 Pixeln nach %3 geschrieben.</translation>
    </message>
</context>
<context>
    <name>workaday::PictureSizeDialog</name>
    <message>
        <source> pixels</source>
        <translation> Pixel</translation>
    </message>
    <message>
        <source>From %1 to %2 pixels</source>
        <translation>Von %1 bis %2 Pixel</translation>
    </message>
    <message>
        <source>Picture of the view</source>
        <translation>Bild der Ansicht</translation>
    </message>
    <message>
        <source>As on the screen, %1 × %2</source>
        <translation>Wie auf dem Bildschirm, %1 × %2</translation>
    </message>
    <message>
        <source>HD, %1 × %2</source>
        <translation>HD, %1 × %2</translation>
    </message>
    <message>
        <source>Full HD, %1 × %2</source>
        <translation>Full HD, %1 × %2</translation>
    </message>
    <message>
        <source>Quad HD, %1 × %2</source>
        <translation>Quad HD, %1 × %2</translation>
    </message>
    <message>
        <source>4K, %1 × %2</source>
        <translation>4K, %1 × %2</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>&amp;Größe</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>&amp;Breite</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>&amp;Höhe</translation>
    </message>
</context>
<context>
    <name>workaday::PlaceEditor</name>
    <message>
        <source> people</source>
        <translation> Personen</translation>
    </message>
    <message>
        <source> spaces</source>
        <translation> Stellplätze</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Change this place</source>
        <translation>Diesen Ort ändern</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>Öffnet um</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>Schließt um</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Kapazität</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Zeiten</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>Parken</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>that place is gone</source>
        <translation>diesen Ort gibt es nicht mehr</translation>
    </message>
</context>
<context>
    <name>workaday::PlacePage</name>
    <message>
        <source>Places in this building</source>
        <translation>Orte in diesem Gebäude</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>Anwesende</translation>
    </message>
    <message>
        <source>Nobody is here at this moment.</source>
        <translation>Zu diesem Zeitpunkt ist niemand hier.</translation>
    </message>
    <message>
        <source>%1 of %2 in this building: %3 (%4)</source>
        <translation>%1 von %2 in diesem Gebäude: %3 (%4)</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2</source>
        <translation>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2</translation>
    </message>
    <message>
        <source>%L1 here, %L2 on the way.</source>
        <translation>%L1 hier, %L2 unterwegs.</translation>
    </message>
</context>
<context>
    <name>workaday::PlacesTable</name>
    <message>
        <source>Places</source>
        <translation>Orte</translation>
    </message>
    <message>
        <source>Place (the first %L1)</source>
        <translation>Ort (die ersten %L1)</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>Spitze</translation>
    </message>
    <message>
        <source>Patronage</source>
        <translation>Gäste</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>Abgewiesen</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>Einnahmen</translation>
    </message>
    <message>
        <source>▾ %1</source>
        <translation>▾ %1</translation>
    </message>
</context>
<context>
    <name>workaday::Plot</name>
    <message>
        <source>&amp;Undo the zoom</source>
        <translation>&amp;Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>%1 (zoomed)</source>
        <translation>%1 (gezoomt)</translation>
    </message>
</context>
<context>
    <name>workaday::PredicateList</name>
    <message>
        <source>Predicates</source>
        <translation>Prädikate</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>Prädikat</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>Je Takt</translation>
    </message>
    <message>
        <source>The rules&apos; own</source>
        <translation>Aus den Regeln</translation>
    </message>
    <message>
        <source>Asked of the city</source>
        <translation>Aufträge an die Stadt</translation>
    </message>
    <message>
        <source>Given by the city</source>
        <translation>Von der Stadt geliefert</translation>
    </message>
</context>
<context>
    <name>workaday::QueryPanel</name>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Clear the answers</source>
        <translation>Antworten leeren</translation>
    </message>
    <message>
        <source>The answers as CSV…</source>
        <translation>Antworten als CSV…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Conditions, such as: at(P, Place), kind(Place, Kind)</source>
        <translation>Bedingungen, etwa: at(P, Place), kind(Place, Kind)</translation>
    </message>
    <message>
        <source>Ask the moment at the playhead (Enter)</source>
        <translation>Den Zeitpunkt an der Zeitmarke abfragen (Enter)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Drop the answers, and show everyone again</source>
        <translation>Antworten verwerfen und wieder alle zeigen</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragenliste</translation>
    </message>
    <message>
        <source>Examples, and your earlier questions</source>
        <translation>Beispiele und Ihre früheren Fragen</translation>
    </message>
    <message>
        <source>Example questions</source>
        <translation>Beispielfragen</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Nothing fits the question at that moment.</source>
        <translation>Zu diesem Zeitpunkt passt nichts zur Frage.</translation>
    </message>
    <message>
        <source>Quest&amp;ions</source>
        <translation>Fra&amp;gen</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>Erneut fragen</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>Pick an example, or write your own.</source>
        <translation>Wählen Sie ein Beispiel oder fragen Sie selbst.</translation>
    </message>
    <message>
        <source>Asked at %1. The playhead has moved.</source>
        <translation>Gefragt für %1. Die Zeitmarke hat sich bewegt.</translation>
    </message>
    <message>
        <source>Asked at %1.</source>
        <translation>Gefragt für %1.</translation>
    </message>
    <message>
        <source>Write a question first, or pick an example.</source>
        <translation>Schreiben Sie zuerst eine Frage oder wählen Sie ein Beispiel.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Frühere</translation>
    </message>
</context>
<context>
    <name>workaday::ReportList</name>
    <message>
        <source>The import&apos;s report</source>
        <translation>Importbericht</translation>
    </message>
    <message>
        <source>Once a map is read, this says what was made of it.</source>
        <translation>Sobald eine Karte gelesen ist, steht hier, was aus ihr wurde.</translation>
    </message>
</context>
<context>
    <name>workaday::ResponsePlot</name>
    <message>
        <source>The curve</source>
        <translation>Die Kurve</translation>
    </message>
    <message>
        <source>Drag to shift the curve</source>
        <translation>Ziehen verschiebt die Kurve</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 h</translation>
    </message>
    <message>
        <source>%1 → %L2</source>
        <translation>%1 → %L2</translation>
    </message>
</context>
<context>
    <name>workaday::ResultPage</name>
    <message>
        <source>What the fit changes</source>
        <translation>Was die Kalibrierung ändert</translation>
    </message>
    <message>
        <source>&amp;Apply the fit</source>
        <translation>Kalibrierung anwen&amp;den</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Make these changes in the scenario, as one step that can be undone</source>
        <translation>Diese Änderungen ins Szenario übernehmen, als ein Schritt, der sich rückgängig machen lässt</translation>
    </message>
    <message>
        <source>The error falls from %1 to %2 points.</source>
        <translation>Der Fehler sinkt von %1 auf %2 Punkte.</translation>
    </message>
    <message>
        <source>Nothing better was found. The error goes from %1 to %2 points.</source>
        <translation>Nichts Besseres gefunden. Der Fehler geht von %1 auf %2 Punkte.</translation>
    </message>
    <message>
        <source>Nothing better was found. The error stays at %1 points.</source>
        <translation>Nichts Besseres gefunden. Der Fehler bleibt bei %1 Punkten.</translation>
    </message>
    <message>
        <source>That is the mean gap to the target in percentage points, on %L1 seeds that the search never saw.</source>
        <translation>Das ist der mittlere Abstand zur Vorgabe in Prozentpunkten, mit %L1 Seeds, die die Suche nie gesehen hat.</translation>
    </message>
    <message>
        <source>Try more rounds, more free parameters or wider bounds.</source>
        <translation>Versuchen Sie mehr Runden, mehr freie Parameter oder weitere Grenzen.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>“Finish now” keeps the best so far. The scenario stays as it is until you apply the result.</source>
        <translation>„Jetzt beenden“ behält das bisher Beste. Das Szenario bleibt unverändert, bis Sie das Ergebnis anwenden.</translation>
    </message>
    <message>
        <source>No fit yet</source>
        <translation>Noch keine Kalibrierung</translation>
    </message>
    <message>
        <source>After a fit, this shows the error before and after, and what would change.</source>
        <translation>Nach einer Kalibrierung steht hier der Fehler vorher und nachher und was sich ändern würde.</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Was sich ändert</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>This was fitted to an earlier target.</source>
        <translation>Dies wurde an einer früheren Vorgabe kalibriert.</translation>
    </message>
    <message>
        <source>The scenario has been edited since, so its error may differ.</source>
        <translation>Das Szenario wurde seither geändert, also kann sein Fehler abweichen.</translation>
    </message>
    <message>
        <source>Applied. Undo takes it back.</source>
        <translation>Angewendet. „Rückgängig“ nimmt es zurück.</translation>
    </message>
    <message>
        <source>This restarts the run.</source>
        <translation>Das startet den Lauf neu.</translation>
    </message>
    <message>
        <source>It no longer fits the scenario: %1</source>
        <translation>Es passt nicht mehr zum Szenario: %1</translation>
    </message>
    <message>
        <source>applying the fit</source>
        <translation>Kalibrierung anwenden</translation>
    </message>
</context>
<context>
    <name>workaday::ResultsModel</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95-%-Intervall</translation>
    </message>
    <message>
        <source>Of the mean, by Student&apos;s t</source>
        <translation>Des Mittelwerts, nach der t-Verteilung</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>Gegenüber der ersten</translation>
    </message>
    <message>
        <source>The difference from the first combination, seed by seed, with its 95 % margin</source>
        <translation>Die Differenz zur ersten Kombination, Seed für Seed, mit ihrer 95-%-Fehlerspanne</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>The repeats that have given the figure</source>
        <translation>Die Wiederholungen, aus denen die Kennzahl stammt</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seed</translation>
    </message>
    <message>
        <source>The same seeds serve every combination</source>
        <translation>Alle Kombinationen nutzen dieselben Seeds</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Kennzahl</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>Hash</translation>
    </message>
    <message>
        <source>Of all the run&apos;s events; equal runs have equal hashes</source>
        <translation>Über alle Ereignisse des Laufs; gleiche Läufe haben gleiche Hashes</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Why a run has failed</source>
        <translation>Warum ein Lauf fehlgeschlagen ist</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>gescheitert</translation>
    </message>
</context>
<context>
    <name>workaday::ResultsPane</name>
    <message>
        <source>Rows of the table</source>
        <translation>Zeilen der Tabelle</translation>
    </message>
    <message>
        <source>By combination</source>
        <translation>Je Kombination</translation>
    </message>
    <message>
        <source>By run</source>
        <translation>Je Lauf</translation>
    </message>
    <message>
        <source>No run has given its figures yet.</source>
        <translation>Noch kein Lauf hat seine Kennzahlen geliefert.</translation>
    </message>
</context>
<context>
    <name>workaday::ResultsTable</name>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
</context>
<context>
    <name>workaday::RoadLayer</name>
    <message>
        <source>Lane, with its direction</source>
        <translation>Spur mit Fahrtrichtung</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Abbiegen</translation>
    </message>
    <message>
        <source>Give way</source>
        <translation>Vorfahrt gewähren</translation>
    </message>
    <message>
        <source>Stop line at signals</source>
        <translation>Haltlinie an der Ampel</translation>
    </message>
    <message>
        <source>Zebra crossing</source>
        <translation>Zebrastreifen</translation>
    </message>
    <message>
        <source>Unmarked crossing</source>
        <translation>Unmarkierter Überweg</translation>
    </message>
    <message>
        <source>Closed lane</source>
        <translation>Gesperrte Spur</translation>
    </message>
</context>
<context>
    <name>workaday::RowsPane</name>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>Zeilen filtern</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>No row has those words.</source>
        <translation>Keine Zeile enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>workaday::RuleDraft</name>
    <message>
        <source>the playhead went back while the rules were tried</source>
        <translation>die Zeitmarke wurde während des Probelaufs der Regeln zurückgesetzt</translation>
    </message>
    <message>
        <source>apply them again</source>
        <translation>wenden Sie sie erneut an</translation>
    </message>
    <message>
        <source>these are the rules at this moment already</source>
        <translation>diese Regeln gelten zu diesem Zeitpunkt schon</translation>
    </message>
    <message>
        <source>press Live to apply them at the present</source>
        <translation>drücken Sie „Live“, um sie in der Gegenwart anzuwenden</translation>
    </message>
</context>
<context>
    <name>workaday::RuleGraph</name>
    <message>
        <source>is read by</source>
        <translation>gelesen von</translation>
    </message>
    <message>
        <source>under not</source>
        <translation>unter not</translation>
    </message>
    <message>
        <source>next tick</source>
        <translation>Folgetakt</translation>
    </message>
    <message>
        <source>The dependency graph</source>
        <translation>Der Abhängigkeitsgraph</translation>
    </message>
    <message>
        <source>This city has no rules at this moment. Write some in Rules, and apply them.</source>
        <translation>Diese Stadt hat zu diesem Zeitpunkt keine Regeln. Schreiben Sie welche unter „Regeln“ und wenden Sie sie an.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln Zeile</numerusform>
            <numerusform>%Ln Zeilen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::RuleRowsModel</name>
    <message>
        <source>It holds.</source>
        <translation>Es gilt.</translation>
    </message>
    <message>
        <source>%1, person %2</source>
        <translation>%1, Person %2</translation>
    </message>
    <message>
        <source>%1, place %2</source>
        <translation>%1, Ort %2</translation>
    </message>
    <message>
        <source>%1: %2, key</source>
        <translation>%1: %2, Schlüssel</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>workaday::RuleTablesPanel</name>
    <message>
        <source>The rules&apos; table as CSV…</source>
        <translation>Tabelle der Regeln als CSV…</translation>
    </message>
    <message>
        <source>How the predicates are shown</source>
        <translation>Darstellung der Prädikate</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>Graph</translation>
    </message>
    <message>
        <source>It has no rows at this tick.</source>
        <translation>In diesem Takt gibt es keine Zeilen.</translation>
    </message>
    <message>
        <source>−</source>
        <translation>−</translation>
    </message>
    <message>
        <source>Zoom out of the graph</source>
        <translation>Graph verkleinern</translation>
    </message>
    <message>
        <source>+</source>
        <translation>+</translation>
    </message>
    <message>
        <source>Zoom in to the graph</source>
        <translation>Graph vergrößern</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Fit the whole graph</source>
        <translation>Ganzen Graphen einpassen</translation>
    </message>
    <message>
        <source>Dependency &amp;graph</source>
        <translation>Ab&amp;hängigkeitsgraph</translation>
    </message>
    <message>
        <source>&amp;Show the graph</source>
        <translation>Graph &amp;anzeigen</translation>
    </message>
    <message>
        <source>Working out the tables: %1 %</source>
        <translation>Tabellen werden berechnet: %1 %</translation>
    </message>
    <message>
        <source>%1 · %2 a tick</source>
        <translation>%1 · %2 je Takt</translation>
    </message>
    <message numerus="yes">
        <source>Times are means over the last %Ln tick(s).</source>
        <translation>
            <numerusform>Die Zeiten gelten für %Ln Takt, den letzten.</numerusform>
            <numerusform>Die Zeiten sind Mittel über die letzten %Ln Takte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::RulesMenu</name>
    <message>
        <source>Ru&amp;les</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Ask a &amp;question…</source>
        <translation>F&amp;rage stellen…</translation>
    </message>
    <message>
        <source>The &amp;language</source>
        <translation>S&amp;prachreferenz</translation>
    </message>
</context>
<context>
    <name>workaday::RulesPanel</name>
    <message>
        <source>&amp;Apply the rules</source>
        <translation>Regeln &amp;anwenden</translation>
    </message>
    <message>
        <source>Ca&amp;ncel the trial</source>
        <translation>Probelauf a&amp;bbrechen</translation>
    </message>
    <message>
        <source>&amp;Revert to the running rules</source>
        <translation>&amp;Zurück zu den laufenden Regeln</translation>
    </message>
    <message>
        <source>Go &amp;to the fault</source>
        <translation>Zum &amp;Fehler springen</translation>
    </message>
    <message>
        <source>&amp;Find in the rules</source>
        <translation>In den Regeln &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Complete the word</source>
        <translation>&amp;Wort vervollständigen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Write rules here. Ctrl+Space lists the words.</source>
        <translation>Schreiben Sie hier Regeln. Strg+Leertaste listet die Wörter auf.</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Try the rules, and if they work, put them into the running city (Ctrl+Enter)</source>
        <translation>Die Regeln erproben und, wenn sie funktionieren, in die laufende Stadt übernehmen (Strg+Enter)</translation>
    </message>
    <message>
        <source>Click to go there (F8)</source>
        <translation>Ein Klick führt dorthin (F8)</translation>
    </message>
    <message>
        <source>Rules run once a second, beside people&apos;s own heads. They can send people places, change their needs, make them speak, and count. Write some above and apply them, or start from one of these:</source>
        <translation>Regeln laufen einmal pro Sekunde, neben den Denkweisen der Leute. Sie können Personen an Orte schicken, ihre Bedürfnisse ändern, sie sprechen lassen und zählen. Schreiben Sie oben welche und wenden Sie sie an, oder beginnen Sie mit einer Vorlage:</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Vorlagen</translation>
    </message>
    <message>
        <source>This city has no public place to hold that. Build one first.</source>
        <translation>Diese Stadt hat keinen öffentlichen Ort dafür. Bauen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>The rules have stopped</source>
        <translation>Die Regeln wurden gestoppt</translation>
    </message>
    <message>
        <source>People wait for rules, and there are none</source>
        <translation>Die Leute warten auf Regeln, doch es gibt keine</translation>
    </message>
    <message>
        <source>⚠ The running rules have stopped, and the city goes on without them until you apply others.</source>
        <translation>⚠ Die laufenden Regeln wurden gestoppt; die Stadt läuft ohne sie weiter, bis Sie andere anwenden.</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Trying the rules on a copy of the city…</source>
        <translation>Probelauf in einer Kopie der Stadt…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Gestoppt</translation>
    </message>
    <message>
        <source>These rules are running</source>
        <translation>Diese Regeln laufen</translation>
    </message>
    <message>
        <source>This city has no rules</source>
        <translation>Diese Stadt hat keine Regeln</translation>
    </message>
    <message>
        <source>Not applied. The running rules have changed meanwhile</source>
        <translation>Nicht angewendet. Die laufenden Regeln wurden inzwischen geändert</translation>
    </message>
    <message>
        <source>Not applied. The city goes on as it was</source>
        <translation>Nicht angewendet. Die Stadt läuft wie bisher</translation>
    </message>
    <message>
        <source>Not applied yet. Applying here starts a branch</source>
        <translation>Noch nicht angewendet. Hier entstünde ein Zweig</translation>
    </message>
    <message>
        <source>Not applied yet</source>
        <translation>Noch nicht angewendet</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>Not possible: %1</source>
        <translation>Nicht möglich: %1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>Tipp: %1</translation>
    </message>
</context>
<context>
    <name>workaday::RunActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Abspielen</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Go back ten minutes</source>
        <translation>Zehn Minuten zurück</translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Go on ten minutes</source>
        <translation>Zehn Minuten vor</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>Lan&amp;gsamer</translation>
    </message>
    <message>
        <source>Slow the clock</source>
        <translation>Uhr verlangsamen</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>Speed the clock</source>
        <translation>Uhr beschleunigen</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>&amp;Live</translation>
    </message>
    <message>
        <source>Return to the present</source>
        <translation>Zurück zur Gegenwart</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>Neus&amp;tart</translation>
    </message>
    <message>
        <source>Start again from day 1 with these knobs</source>
        <translation>Mit diesen Reglern wieder an Tag 1 beginnen</translation>
    </message>
    <message>
        <source>&amp;Follow someone</source>
        <translation>Jemandem &amp;folgen</translation>
    </message>
    <message>
        <source>Walk with someone in the street</source>
        <translation>Jemanden auf der Straße begleiten</translation>
    </message>
    <message>
        <source>&amp;Stop following</source>
        <translation>&amp;Nicht mehr folgen</translation>
    </message>
    <message>
        <source>Bring the camera back</source>
        <translation>Kamera zurückholen</translation>
    </message>
    <message>
        <source>Go to their previous decision</source>
        <translation>Zur vorigen Entscheidung der Person</translation>
    </message>
    <message>
        <source>&amp;Next decision</source>
        <translation>&amp;Nächste Entscheidung</translation>
    </message>
    <message>
        <source>Go to their next decision</source>
        <translation>Zur nächsten Entscheidung der Person</translation>
    </message>
    <message>
        <source>Pre&amp;vious change of plan</source>
        <translation>V&amp;orige Planänderung</translation>
    </message>
    <message>
        <source>Go back to when they last changed their plan</source>
        <translation>Zur letzten Planänderung der Person</translation>
    </message>
    <message>
        <source>Ne&amp;xt change of plan</source>
        <translation>Nä&amp;chste Planänderung</translation>
    </message>
    <message>
        <source>Go on to when they next change their plan</source>
        <translation>Zur nächsten Planänderung der Person</translation>
    </message>
    <message>
        <source>Branc&amp;h from here</source>
        <translation>&amp;Hier abzweigen</translation>
    </message>
    <message>
        <source>Keep this run, and start another future at the playhead</source>
        <translation>Diesen Lauf behalten und an der Zeitmarke eine andere Zukunft beginnen</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Abzweigen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>&amp;Select nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Prev&amp;ious decision</source>
        <translation>Vor&amp;ige Entscheidung</translation>
    </message>
</context>
<context>
    <name>workaday::RunFiles</name>
    <message>
        <source>Save the run</source>
        <translation>Lauf speichern</translation>
    </message>
    <message>
        <source>run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Saving the run</source>
        <translation>Lauf wird gespeichert</translation>
    </message>
    <message>
        <source>Saved the run from %1 to %2 as %3.</source>
        <translation>Lauf von %1 bis %2 als %3 gespeichert.</translation>
    </message>
    <message>
        <source>The window already holds %1 runs, which is the most.</source>
        <translation>Das Fenster enthält schon die Höchstzahl von %1 Läufen.</translation>
    </message>
    <message>
        <source>Delete one first.</source>
        <translation>Löschen Sie zuerst einen.</translation>
    </message>
    <message>
        <source>Add a saved run</source>
        <translation>Gespeicherten Lauf hinzufügen</translation>
    </message>
    <message>
        <source>Saved runs (*.workaday);;All files (*)</source>
        <translation>Gespeicherte Läufe (*.workaday);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>%1 holds the run from %2 to %3.</source>
        <translation>%1 enthält den Lauf von %2 bis %3.</translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation>Lauf wird geöffnet</translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation>Der Lauf lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The run is not whole.</source>
        <translation>Der Lauf ist unvollständig.</translation>
    </message>
    <message>
        <source>The run cannot be saved.</source>
        <translation>Der Lauf kann nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>workaday::RunList</name>
    <message>
        <source>branching</source>
        <translation>Abzweigen</translation>
    </message>
    <message>
        <source>showing %1</source>
        <translation>%1 anzeigen</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>renaming %1</source>
        <translation>%1 umbenennen</translation>
    </message>
    <message>
        <source>deleting %1</source>
        <translation>%1 löschen</translation>
    </message>
</context>
<context>
    <name>workaday::RunsPanel</name>
    <message>
        <source>&amp;Show</source>
        <translation>A&amp;nzeigen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>Lös&amp;chen</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>Umb&amp;enennen…</translation>
    </message>
    <message>
        <source>Watch and edit this run</source>
        <translation>Diesen Lauf ansehen und bearbeiten</translation>
    </message>
    <message>
        <source>Compare the shown run with this one</source>
        <translation>Den angezeigten Lauf mit diesem vergleichen</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Rena&amp;me this run…</source>
        <translation>Diesen Lauf &amp;umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Delete this run</source>
        <translation>&amp;Diesen Lauf löschen</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1 (angezeigt)</translation>
    </message>
    <message>
        <source>%1 (compared)</source>
        <translation>%1 (verglichen)</translation>
    </message>
    <message>
        <source>  off %1</source>
        <translation>  aus %1</translation>
    </message>
    <message>
        <source>  at %1</source>
        <translation>  ab %1</translation>
    </message>
    <message>
        <source>  up to %1</source>
        <translation>  bis %1</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>Lauf umbenennen</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
</context>
<context>
    <name>workaday::ScenarioFile</name>
    <message>
        <source>moving the tables</source>
        <translation>Tabellen verschieben</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>workaday::ScenarioPanel</name>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Search parameters</source>
        <translation>Parameter suchen</translation>
    </message>
    <message>
        <source>Show only what differs from the town</source>
        <translation>Nur zeigen, was von der Kleinstadt („town“) abweicht</translation>
    </message>
    <message>
        <source>Show only the values that keep the model from working</source>
        <translation>Nur die Werte zeigen, die das Modell am Funktionieren hindern</translation>
    </message>
    <message>
        <source>No parameter fits.</source>
        <translation>Kein Parameter passt.</translation>
    </message>
    <message>
        <source>Duplicate, rename or delete %1</source>
        <translation>%1 duplizieren, umbenennen oder löschen</translation>
    </message>
    <message>
        <source>No warnings</source>
        <translation>Keine Warnungen</translation>
    </message>
    <message>
        <source>⚠ Warnings: %L1</source>
        <translation>⚠ Warnungen: %L1</translation>
    </message>
    <message>
        <source>Click or tab into a field to read what it means. A name in bold marks a value that differs from the default.</source>
        <translation>Wählen Sie ein Feld per Klick oder Tab, um seine Bedeutung zu lesen. Fette Namen markieren Werte, die vom Standard abweichen.</translation>
    </message>
</context>
<context>
    <name>workaday::ScheduleEditor</name>
    <message>
        <source>Day shown</source>
        <translation>Angezeigter Tag</translation>
    </message>
    <message>
        <source>Nobody follows it yet. Under People, or in a group, set Head to “routine” and choose it as the Schedule.</source>
        <translation>Noch folgt ihm niemand. Stellen Sie unter „Personen“ oder in einer Gruppe die Denkweise auf „Routine“ und wählen Sie ihn als Zeitplan.</translation>
    </message>
</context>
<context>
    <name>workaday::ScoreModel</name>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
</context>
<context>
    <name>workaday::ScoreboardPanel</name>
    <message>
        <source>The total of each tally</source>
        <translation>Die Summe jedes Zählers</translation>
    </message>
    <message>
        <source>Who has scored the most</source>
        <translation>Wer die meisten Punkte hat</translation>
    </message>
    <message>
        <source>Nothing is counted in this run. Rules with “tally” fill the scoreboard, as in the example “egg-hunt”.</source>
        <translation>In diesem Lauf wird nichts gezählt. Regeln mit „tally“ füllen den Punktestand, wie im Beispiel „egg-hunt“.</translation>
    </message>
</context>
<context>
    <name>workaday::ScriptEditor</name>
    <message>
        <source>Add a step</source>
        <translation>Neuer Schritt</translation>
    </message>
    <message>
        <source>Add a step after the marked one</source>
        <translation>Schritt nach dem markierten einfügen</translation>
    </message>
    <message>
        <source>Move the marked step up</source>
        <translation>Markierten Schritt nach oben</translation>
    </message>
    <message>
        <source>Move the marked step down</source>
        <translation>Markierten Schritt nach unten</translation>
    </message>
    <message>
        <source>Remove the marked step</source>
        <translation>Markierten Schritt entfernen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>Entwurf verwerfen</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>⚠ This draft would work now, but is not applied yet.</source>
        <translation>⚠ Dieser Entwurf würde jetzt funktionieren, ist aber noch nicht angewendet.</translation>
    </message>
    <message>
        <source>⚠ Not applied yet: %1</source>
        <translation>⚠ Noch nicht angewendet: %1</translation>
    </message>
    <message>
        <source>⚠ Not changed: %1</source>
        <translation>⚠ Nicht geändert: %1</translation>
    </message>
</context>
<context>
    <name>workaday::SectionFold</name>
    <message>
        <source>Open it to read the warning</source>
        <translation>Aufklappen, um die Warnung zu lesen</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>Gewichte</translation>
    </message>
    <message>
        <source>Empty land has no zones until you paint them in the Edit workspace.</source>
        <translation>Leeres Land hat keine Zonen, bis Sie im Arbeitsbereich „Bauen“ welche malen.</translation>
    </message>
    <message>
        <source>%1 %2 %</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>Its blocks stay meadows.</source>
        <translation>Die Blöcke bleiben Wiesen.</translation>
    </message>
</context>
<context>
    <name>workaday::SetTabs</name>
    <message>
        <source>Which charts are shown</source>
        <translation>Angezeigte Diagramme</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>Verkehr</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>Wege</translation>
    </message>
    <message>
        <source>Crowds</source>
        <translation>Andrang</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Bedürfnisse</translation>
    </message>
</context>
<context>
    <name>workaday::ShortcutList</name>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>Maus</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>Touchpad</translation>
    </message>
    <message>
        <source>Keys, in the view</source>
        <translation>Tasten, in der Ansicht</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Shift and two fingers</source>
        <translation>Umschalt und zwei Finger</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Umschalt und Pfeile</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Right drag, or Shift and drag</source>
        <translation>Mit rechts oder mit Umschalt ziehen</translation>
    </message>
    <message>
        <source>Two fingers</source>
        <translation>Zwei Finger</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>Pfeile oder W A S D</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoomen</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Mausrad</translation>
    </message>
    <message>
        <source>Pinch, or Ctrl and two fingers</source>
        <translation>Spreizen, oder Strg und zwei Finger</translation>
    </message>
    <message>
        <source>+ and −</source>
        <translation>+ und −</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Click a person</source>
        <translation>Person anklicken</translation>
    </message>
    <message>
        <source>Tap a person</source>
        <translation>Person antippen</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Click elsewhere</source>
        <translation>Daneben klicken</translation>
    </message>
    <message>
        <source>Tap elsewhere</source>
        <translation>Daneben tippen</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>In the timeline</source>
        <translation>In der Zeitleiste</translation>
    </message>
    <message>
        <source>Move by a minute</source>
        <translation>Um eine Minute bewegen</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>Links, Rechts</translation>
    </message>
    <message>
        <source>Move by an hour</source>
        <translation>Um eine Stunde bewegen</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Bild auf, Bild ab</translation>
    </message>
    <message>
        <source>Go to either end</source>
        <translation>Zum Anfang oder Ende</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Pos1, Ende</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Workaday shortcuts</source>
        <translation>Workaday-Tastenkürzel</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>In the docks</source>
        <translation>In den Bereichen</translation>
    </message>
    <message>
        <source>Use a tool</source>
        <translation>Werkzeug benutzen</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>Klicken oder ziehen</translation>
    </message>
    <message>
        <source>Tap or drag</source>
        <translation>Tippen oder ziehen</translation>
    </message>
    <message>
        <source>Enter; Shift+Enter begins a drag</source>
        <translation>Eingabe; Umschalt+Eingabe beginnt das Ziehen</translation>
    </message>
</context>
<context>
    <name>workaday::StatusBar</name>
    <message>
        <source>Frame: timed in play</source>
        <translation>Bildzeit: beim Abspielen</translation>
    </message>
    <message>
        <source>Frame: %L1 ms of CPU</source>
        <translation>Bild: %L1 ms CPU</translation>
    </message>
    <message>
        <source>They are kept, but have no effect on this city. Click to see why.</source>
        <translation>Sie bleiben erhalten, wirken aber nicht auf diese Stadt. Ein Klick zeigt, warum.</translation>
    </message>
    <message>
        <source>Click to go to the rules.</source>
        <translation>Ein Klick führt zu den Regeln.</translation>
    </message>
    <message>
        <source>%1 was not changed: %2</source>
        <translation>%1 wurde nicht geändert: %2</translation>
    </message>
    <message>
        <source>This is now %1. The run that it left is kept; Compare shows both.</source>
        <translation>Dies ist jetzt %1. Der bisherige Lauf bleibt erhalten; „Vergleich“ zeigt beide.</translation>
    </message>
    <message>
        <source>Edits that do not fit: %L1</source>
        <translation>Unpassende Eingriffe: %L1</translation>
    </message>
    <message>
        <source>Building the city…</source>
        <translation>Stadt wird gebaut…</translation>
    </message>
    <message>
        <source>Building was cancelled, and the city shown is the former one. Restart builds the new one; Undo, the old.</source>
        <translation>Der Bau wurde abgebrochen; zu sehen ist die vorige Stadt. „Neustart“ baut die neue, „Rückgängig“ die alte.</translation>
    </message>
    <message>
        <source>The run has stopped. Restart it, or turn a knob.</source>
        <translation>Der Lauf wurde gestoppt. Starten Sie ihn neu oder ändern Sie einen Regler.</translation>
    </message>
    <message>
        <source>Reading the record at %1…</source>
        <translation>Aufzeichnung wird bei %1 gelesen…</translation>
    </message>
    <message>
        <source>Running to %1: now at %2. Play to stop here.</source>
        <translation>Läuft bis %1, jetzt bei %2. „Abspielen“ hält hier an.</translation>
    </message>
    <message>
        <source>%1, and %2 on disk</source>
        <translation>%1, dazu %2 auf Platte</translation>
    </message>
    <message>
        <source>Replay  ·  The forms show the latest values, and some were different at this moment</source>
        <translation>Wiedergabe  ·  Die Formulare zeigen die neuesten Werte; manche waren zu diesem Zeitpunkt anders</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiedergabe</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>Live</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>%1, reaching %2</source>
        <translation>%1, erreicht %2</translation>
    </message>
    <message>
        <source>%1, reaching only %2 of %3</source>
        <translation>%1, erreicht nur %2 von %3</translation>
    </message>
    <message>
        <source>%1  ·  The record holds %L2 events since %3, in %4</source>
        <translation>%1  ·  Aufzeichnung: %L2 Ereignisse seit %3, %4</translation>
    </message>
    <message>
        <source>The processor time of a frame: simulating, the docks and issuing draw commands</source>
        <translation>Die Prozessorzeit eines Bildes: Simulation, Bereiche und Zeichenbefehle</translation>
    </message>
</context>
<context>
    <name>workaday::StepRow</name>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Step %1: action</source>
        <translation>Schritt %1: Aktion</translation>
    </message>
    <message>
        <source>Step %1: what or where</source>
        <translation>Schritt %1: was oder wo</translation>
    </message>
    <message>
        <source>Step %1: least minutes</source>
        <translation>Schritt %1: Minuten mindestens</translation>
    </message>
    <message>
        <source>Step %1: most minutes</source>
        <translation>Schritt %1: Minuten höchstens</translation>
    </message>
    <message>
        <source>Step %1: amount</source>
        <translation>Schritt %1: Betrag</translation>
    </message>
    <message>
        <source>Step %1: state a time or an amount</source>
        <translation>Schritt %1: Dauer oder Betrag angeben</translation>
    </message>
    <message>
        <source>remember</source>
        <translation>remember</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>answer</translation>
    </message>
    <message>
        <source>reserve</source>
        <translation>reserve</translation>
    </message>
    <message>
        <source>go</source>
        <translation>go</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>queue</translation>
    </message>
    <message>
        <source>sit</source>
        <translation>sit</translation>
    </message>
    <message>
        <source>do</source>
        <translation>do</translation>
    </message>
    <message>
        <source>pay</source>
        <translation>pay</translation>
    </message>
    <message>
        <source>mend</source>
        <translation>mend</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>leave</translation>
    </message>
    <message>
        <source>run</source>
        <translation>run</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>repeat</translation>
    </message>
    <message>
        <source>pick</source>
        <translation>pick</translation>
    </message>
    <message>
        <source>Chooses an open place for the activity, and keeps it as the target.</source>
        <translation>Wählt einen geöffneten Ort für die Aktivität und merkt ihn als Ziel vor.</translation>
    </message>
    <message>
        <source>Waits for a repair request, and keeps its place as the target.</source>
        <translation>Wartet auf einen Reparaturauftrag und merkt dessen Ort als Ziel vor.</translation>
    </message>
    <message>
        <source>Has a seat kept at the place that the next step goes to, if it can.</source>
        <translation>Reserviert nach Möglichkeit einen Platz an dem Ort, zu dem der nächste Schritt führt.</translation>
    </message>
    <message>
        <source>Goes home, to their job, or to the target.</source>
        <translation>Geht nach Hause, zur Arbeit oder zum Ziel.</translation>
    </message>
    <message>
        <source>Waits in line if the place is full, instead of being turned away.</source>
        <translation>Stellt sich an, wenn der Ort voll ist, statt abgewiesen zu werden.</translation>
    </message>
    <message>
        <source>Takes a seat, for the “do” after it or else for what the place offers.</source>
        <translation>Nimmt Platz, für das folgende „do“ oder sonst für das Angebot des Orts.</translation>
    </message>
    <message>
        <source>Does it where they are. With no set time, until they are served or the entry is over.</source>
        <translation>Tut es an Ort und Stelle. Ohne feste Dauer, bis die Person bedient oder der Eintrag vorbei ist.</translation>
    </message>
    <message>
        <source>Pays the place where they are: its price, or a set amount.</source>
        <translation>Zahlt am aktuellen Ort dessen Preis oder einen festen Betrag.</translation>
    </message>
    <message>
        <source>Takes all wear off the place where they are.</source>
        <translation>Beseitigt alle Abnutzung am aktuellen Ort.</translation>
    </message>
    <message>
        <source>Leaves the city through a gate, for a set time or until the entry is over.</source>
        <translation>Verlässt die Stadt durch ein Tor, für eine feste Dauer oder bis der Eintrag vorbei ist.</translation>
    </message>
    <message>
        <source>Follows another script, and then goes on with this one.</source>
        <translation>Folgt einem anderen Skript und fährt dann mit diesem fort.</translation>
    </message>
    <message>
        <source>Picks any place of that kind by chance, and keeps it as the target.</source>
        <translation>Wählt zufällig einen Ort dieses Typs und merkt ihn als Ziel vor.</translation>
    </message>
    <message>
        <source>Goes back to the first step.</source>
        <translation>Springt zum ersten Schritt zurück.</translation>
    </message>
    <message>
        <source>home</source>
        <translation>nach Hause</translation>
    </message>
    <message>
        <source>to their job</source>
        <translation>zur Arbeit</translation>
    </message>
    <message>
        <source>to the target</source>
        <translation>zum Ziel</translation>
    </message>
    <message>
        <source>(as offered)</source>
        <translation>(wie angeboten)</translation>
    </message>
    <message>
        <source>a set amount</source>
        <translation>fester Betrag</translation>
    </message>
    <message>
        <source>for</source>
        <translation>für</translation>
    </message>
    <message>
        <source>for a set time</source>
        <translation>feste Dauer</translation>
    </message>
</context>
<context>
    <name>workaday::StreetFigures</name>
    <message>
        <source>Vehicles east</source>
        <translation>Kfz nach Osten</translation>
    </message>
    <message>
        <source>Vehicles west</source>
        <translation>Kfz nach Westen</translation>
    </message>
    <message>
        <source>Vehicles north</source>
        <translation>Kfz nach Norden</translation>
    </message>
    <message>
        <source>Vehicles south</source>
        <translation>Kfz nach Süden</translation>
    </message>
    <message>
        <source>The street&apos;s traffic</source>
        <translation>Verkehr der Straße</translation>
    </message>
    <message>
        <source>No street is selected</source>
        <translation>Keine Straße gewählt</translation>
    </message>
    <message>
        <source>Click one in the view to see its estimate beside the traffic that was counted.</source>
        <translation>Klicken Sie in der Ansicht auf eine, um ihre Schätzung neben dem gezählten Verkehr zu sehen.</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>Passanten</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>Pro Stunde</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Geschätzt</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>Gezählt</translation>
    </message>
    <message>
        <source>The estimate is of the peak hour. Counted from %1 to %2.</source>
        <translation>Die Schätzung gilt für die Spitzenstunde. Gezählt von %1 bis %2.</translation>
    </message>
    <message>
        <source>The estimate is of the peak hour. Counting…</source>
        <translation>Die Schätzung gilt für die Spitzenstunde. Zählung läuft…</translation>
    </message>
    <message>
        <source>The estimate is of the peak hour. Let the clock run for a count.</source>
        <translation>Die Schätzung gilt für die Spitzenstunde. Lassen Sie für eine Zählung die Uhr laufen.</translation>
    </message>
</context>
<context>
    <name>workaday::SweepDesign</name>
    <message>
        <source>opening a run of the experiment</source>
        <translation>Lauf des Experiments öffnen</translation>
    </message>
    <message>
        <source>leaving the experiment&apos;s run</source>
        <translation>Lauf des Experiments verlassen</translation>
    </message>
    <message>
        <source>taking up an experiment</source>
        <translation>Experiment übernehmen</translation>
    </message>
</context>
<context>
    <name>workaday::SweepSession</name>
    <message>
        <source>The results cannot be opened.</source>
        <translation>Die Ergebnisse lassen sich nicht öffnen.</translation>
    </message>
    <message>
        <source>That scenario cannot be opened.</source>
        <translation>Dieses Szenario lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>The sweep has stopped.</source>
        <translation>Die Versuchsreihe wurde gestoppt.</translation>
    </message>
    <message>
        <source>The sweep is done.</source>
        <translation>Die Versuchsreihe ist fertig.</translation>
    </message>
    <message>
        <source>The sweep is done. Runs that failed: %L1.</source>
        <translation>Die Versuchsreihe ist fertig. Fehlgeschlagene Läufe: %L1.</translation>
    </message>
    <message>
        <source>Running the sweep</source>
        <translation>Versuchsreihe läuft</translation>
    </message>
</context>
<context>
    <name>workaday::TableControl</name>
    <message>
        <source>Load a CSV file…</source>
        <translation>CSV-Datei laden…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Read its file again</source>
        <translation>Die Datei erneut lesen</translation>
    </message>
    <message>
        <source>Load a table</source>
        <translation>Tabelle laden</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>CSV-Dateien (*.csv *.tsv *.txt);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>It has no rows yet.</source>
        <translation>Sie hat noch keine Zeilen.</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 lines.</source>
        <translation>Die ersten %L1 von %L2 Zeilen.</translation>
    </message>
    <message>
        <source>Lines: %L1.</source>
        <translation>Zeilen: %L1.</translation>
    </message>
    <message>
        <source>Rules read it once they declare its columns: table %1(column: type, …) from csv.</source>
        <translation>Regeln lesen sie, sobald sie ihre Spalten deklarieren: table %1(spalte: typ, …) from csv.</translation>
    </message>
</context>
<context>
    <name>workaday::TableExports</name>
    <message>
        <source>Choose a folder for the run&apos;s CSV files</source>
        <translation>Ordner für die CSV-Dateien des Laufs wählen</translation>
    </message>
    <message>
        <source>Choose a folder for the files</source>
        <translation>Ordner für die Dateien wählen</translation>
    </message>
    <message>
        <source>Exporting the run</source>
        <translation>Lauf wird exportiert</translation>
    </message>
    <message>
        <source>Wrote the run from %1 to %2 as six CSV files in %3.</source>
        <translation>Lauf von %1 bis %2 als sechs CSV-Dateien nach %3 geschrieben.</translation>
    </message>
    <message>
        <source>Wrote the run from %1 to %2 in %3.</source>
        <translation>Lauf von %1 bis %2 nach %3 geschrieben.</translation>
    </message>
    <message>
        <source>The files are written, but could not hold all of the run.</source>
        <translation>Die Dateien sind geschrieben, konnten aber nicht den ganzen Lauf aufnehmen.</translation>
    </message>
    <message>
        <source>Export the log</source>
        <translation>Protokoll exportieren</translation>
    </message>
    <message>
        <source>log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Exporting the log</source>
        <translation>Protokoll wird exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln event(s) to %1.</source>
        <translation>
            <numerusform>%Ln Ereignis nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Ereignisse nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the chat</source>
        <translation>Chat exportieren</translation>
    </message>
    <message>
        <source>chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>Exporting the chat</source>
        <translation>Chat wird exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln message(s) to %1.</source>
        <translation>
            <numerusform>%Ln Nachricht nach %1 geschrieben.</numerusform>
            <numerusform>%Ln Nachrichten nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the overseer</source>
        <translation>Übersicht exportieren</translation>
    </message>
    <message>
        <source>overseer</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Exporting the overseer</source>
        <translation>Übersicht wird exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of the overseer at %1 to %2.</source>
        <translation>
            <numerusform>%Ln Zeile der Übersicht (Stand: %1) nach %2 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen der Übersicht (Stand: %1) nach %2 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the rows</source>
        <translation>Zeilen exportieren</translation>
    </message>
    <message>
        <source>Exporting the rows</source>
        <translation>Zeilen werden exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of %1 to %2.</source>
        <translation>
            <numerusform>%Ln Zeile von %1 nach %2 geschrieben.</numerusform>
            <numerusform>%Ln Zeilen von %1 nach %2 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the vehicles</source>
        <translation>Fahrzeuge exportieren</translation>
    </message>
    <message>
        <source>vehicles</source>
        <translation>Fahrzeuge</translation>
    </message>
    <message>
        <source>Exporting the vehicles</source>
        <translation>Fahrzeuge werden exportiert</translation>
    </message>
    <message>
        <source>Wrote the vehicles on the road at %1 to %2.</source>
        <translation>Fahrzeuge auf der Straße (Stand: %1) nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Export the flow estimate</source>
        <translation>Verkehrsschätzung exportieren</translation>
    </message>
    <message>
        <source>flows</source>
        <translation>Verkehrsstärken</translation>
    </message>
    <message>
        <source>Exporting the flow estimate</source>
        <translation>Verkehrsschätzung wird exportiert</translation>
    </message>
</context>
<context>
    <name>workaday::TargetCells</name>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>“%1” is no share. Type a percentage from 0 to 100, or nothing if it is unknown.</source>
        <translation>„%1“ ist kein Anteil. Geben Sie einen Prozentwert von 0 bis 100 ein oder nichts, wenn er unbekannt ist.</translation>
    </message>
    <message>
        <source>%1 needs at least one share.</source>
        <translation>%1 braucht mindestens einen Anteil.</translation>
    </message>
</context>
<context>
    <name>workaday::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to see the past. The wheel zooms, and the arrow keys move by a minute.
A diamond marks a live change, and a square an edit of the city.</source>
        <translation>Ziehen zeigt die Vergangenheit. Das Mausrad zoomt, die Pfeiltasten bewegen um eine Minute.
Eine Raute markiert eine Live-Änderung, ein Quadrat einen Eingriff in die Stadt.</translation>
    </message>
    <message>
        <source>branched</source>
        <translation>abgezweigt</translation>
    </message>
    <message>
        <source>◂ folded before %1</source>
        <translation>◂ verdichtet vor %1</translation>
    </message>
</context>
<context>
    <name>workaday::TourBar</name>
    <message>
        <source>&amp;Previous</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>Rundgang</translation>
    </message>
    <message>
        <source>End the &amp;tour</source>
        <translation>&amp;Rundgang beenden</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>&amp;Weiter</translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation>&amp;Fertig</translation>
    </message>
</context>
<context>
    <name>workaday::TowerMenu</name>
    <message>
        <source>&amp;Cut-away of the tower</source>
        <translation>&amp;Hochhaus im Schnitt</translation>
    </message>
    <message>
        <source>Who is &amp;unhappy</source>
        <translation>Wer ist &amp;unzufrieden</translation>
    </message>
</context>
<context>
    <name>workaday::TowerToolBox</name>
    <message>
        <source>Edit the to&amp;wer</source>
        <translation>&amp;Hochhaus bearbeiten</translation>
    </message>
    <message>
        <source>&amp;No tool</source>
        <translation>&amp;Kein Werkzeug</translation>
    </message>
    <message>
        <source>Add or remo&amp;ve floors</source>
        <translation>&amp;Etagen hinzufügen oder entfernen</translation>
    </message>
    <message>
        <source>&amp;Add units</source>
        <translation>E&amp;inheiten hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Change a unit</source>
        <translation>Einheit ä&amp;ndern</translation>
    </message>
    <message>
        <source>Add &amp;stairs</source>
        <translation>&amp;Treppe hinzufügen</translation>
    </message>
    <message>
        <source>Add an &amp;escalator up</source>
        <translation>&amp;Rolltreppe aufwärts hinzufügen</translation>
    </message>
    <message>
        <source>Add an escalator &amp;down</source>
        <translation>Rolltreppe a&amp;bwärts hinzufügen</translation>
    </message>
    <message>
        <source>Add a &amp;lift</source>
        <translation>&amp;Aufzug hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Remove units or a connector</source>
        <translation>Einheiten oder &amp;Verbindung entfernen</translation>
    </message>
    <message>
        <source>The kind of unit</source>
        <translation>Typ der Einheit</translation>
    </message>
    <message>
        <source>%1 It holds for this tower only.</source>
        <translation>%1 Das gilt nur für dieses Hochhaus.</translation>
    </message>
    <message>
        <source>%1 It holds for all towers of this design.</source>
        <translation>%1 Das gilt für alle Hochhäuser dieser Bauart.</translation>
    </message>
    <message>
        <source>Click where the top floor should be, above or below the roof.</source>
        <translation>Klicken Sie über oder unter dem Dach dorthin, wo die oberste Etage sein soll.</translation>
    </message>
    <message>
        <source>Click a gap to fill it, or drag over free tiles and floors.</source>
        <translation>Klicken Sie in eine Lücke, um sie zu füllen, oder ziehen Sie über freie Kacheln und Etagen.</translation>
    </message>
    <message>
        <source>Click a unit to make it one of this kind.</source>
        <translation>Klicken Sie auf eine Einheit, um ihr diesen Typ zu geben.</translation>
    </message>
    <message>
        <source>Drag over the floors that the stairs should join.</source>
        <translation>Ziehen Sie über die Etagen, die die Treppe verbinden soll.</translation>
    </message>
    <message>
        <source>Drag over the floors that the escalator should go up.</source>
        <translation>Ziehen Sie über die Etagen, die die Rolltreppe hinaufführen soll.</translation>
    </message>
    <message>
        <source>Drag over the floors that the escalator should go down.</source>
        <translation>Ziehen Sie über die Etagen, die die Rolltreppe hinabführen soll.</translation>
    </message>
    <message>
        <source>Drag over the floors that the lift should serve.</source>
        <translation>Ziehen Sie über die Etagen, die der Aufzug bedienen soll.</translation>
    </message>
    <message>
        <source>Click a unit or a connector to remove it, or drag over units.</source>
        <translation>Klicken Sie zum Entfernen auf eine Einheit oder Verbindung, oder ziehen Sie über Einheiten.</translation>
    </message>
</context>
<context>
    <name>workaday::TransportBar</name>
    <message>
        <source>Head</source>
        <translation>Denkweise</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>At 1×, one second is ten minutes of the city&apos;s day</source>
        <translation>Bei 1× entspricht eine Sekunde zehn Minuten in der Stadt</translation>
    </message>
</context>
<context>
    <name>workaday::TrialPanel</name>
    <message>
        <source>A</source>
        <translation>A</translation>
    </message>
    <message>
        <source>B</source>
        <translation>B</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>This is how the needs head would choose. These people follow the rules instead.</source>
        <translation>So würde die Denkweise „Bedürfnisse“ wählen. Diese Personen folgen stattdessen den Regeln.</translation>
    </message>
    <message>
        <source>The person</source>
        <translation>Die Person</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Other needs</source>
        <translation>Andere Bedürfnisse</translation>
    </message>
    <message>
        <source>The strip under a slider has the colour of the winner at each value.</source>
        <translation>Der Streifen unter einem Schieberegler hat bei jedem Wert die Farbe des Gewinners.</translation>
    </message>
    <message>
        <source>The activity of option %1</source>
        <translation>Die Aktivität von Option %1</translation>
    </message>
    <message>
        <source>Already under way</source>
        <translation>Bereits im Gang</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>Bedürfnis</translation>
    </message>
    <message>
        <source>The level of the needs that it serves. One that both options serve has the higher level.</source>
        <translation>Der Stand der Bedürfnisse, denen sie dient. Dienen beide Optionen demselben, gilt der höhere Stand.</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehzeit</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 min</translation>
    </message>
    <message>
        <source>(in no group)</source>
        <translation>(in keiner Gruppe)</translation>
    </message>
    <message>
        <source>Add an activity to try it here.</source>
        <translation>Fügen Sie eine Aktivität hinzu, um sie hier zu testen.</translation>
    </message>
    <message>
        <source>Neither would be taken.</source>
        <translation>Keine von beiden würde gewählt.</translation>
    </message>
    <message>
        <source>%1 wins, as the only one on offer.</source>
        <translation>%1 gewinnt, da sonst nichts zur Wahl steht.</translation>
    </message>
    <message>
        <source>%1 wins by %2.</source>
        <translation>%1 gewinnt um %2.</translation>
    </message>
    <message>
        <source>Not on offer: no place that is built offers it.</source>
        <translation>Nicht zur Wahl: Kein gebauter Ort bietet sie an.</translation>
    </message>
    <message>
        <source>Not on offer: its weight is 0.</source>
        <translation>Nicht zur Wahl: Ihr Gewicht ist 0.</translation>
    </message>
    <message>
        <source>Not on offer: its places are closed at the hour of arrival.</source>
        <translation>Nicht zur Wahl: Ihre Orte sind zur Ankunftszeit geschlossen.</translation>
    </message>
    <message>
        <source>Not on offer: it serves no need that is unsatisfied.</source>
        <translation>Nicht zur Wahl: Sie dient keinem ungestillten Bedürfnis.</translation>
    </message>
    <message>
        <source>Not on offer: it serves no need that is past its threshold.</source>
        <translation>Nicht zur Wahl: Sie dient keinem Bedürfnis über seiner Schwelle.</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>keine</translation>
    </message>
</context>
<context>
    <name>workaday::VariationRow</name>
    <message>
        <source>Stop varying it</source>
        <translation>Nicht mehr variieren</translation>
    </message>
    <message>
        <source>A, B, C or FROM:TO:COUNT</source>
        <translation>A, B, C oder VON:BIS:ANZAHL</translation>
    </message>
    <message>
        <source>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;Each value can be %2.&lt;/p&gt;</source>
        <translation>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;Zulässig je Wert: %2.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>Werte von %1</translation>
    </message>
    <message>
        <source>Stop varying %1</source>
        <translation>%1 nicht mehr variieren</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Anywhere from %1 to %2</source>
        <translation>Beliebig von %1 bis %2</translation>
    </message>
    <message>
        <source>%L1 values from %2 to %3</source>
        <translation>%L1 Werte von %2 bis %3</translation>
    </message>
</context>
<context>
    <name>workaday::VehicleModel</name>
    <message>
        <source>Driver</source>
        <translation>Am Steuer</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Zustand</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Straße</translation>
    </message>
    <message>
        <source>Heading for</source>
        <translation>Ziel</translation>
    </message>
</context>
<context>
    <name>workaday::VehiclesPanel</name>
    <message>
        <source>Vehicles on the road</source>
        <translation>Fahrzeuge auf der Straße</translation>
    </message>
    <message>
        <source>No vehicle is on the road at this moment.</source>
        <translation>Zu diesem Zeitpunkt ist kein Fahrzeug unterwegs.</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
</context>
<context>
    <name>workaday::ViewBar</name>
    <message>
        <source>Sensitivity</source>
        <translation>Sensitivität</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Heatmap</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Linien</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>along</source>
        <translation>über</translation>
    </message>
    <message>
        <source>The parameter along the chart</source>
        <translation>Der Parameter entlang des Diagramms</translation>
    </message>
    <message>
        <source>by</source>
        <translation>nach</translation>
    </message>
    <message>
        <source>The second parameter</source>
        <translation>Der zweite Parameter</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>nichts weiter</translation>
    </message>
</context>
<context>
    <name>workaday::ViewPair</name>
    <message>
        <source>The city in the other run</source>
        <translation>Die Stadt im anderen Lauf</translation>
    </message>
</context>
<context>
    <name>workaday::Welcome</name>
    <message>
        <source>Welcome to Workaday</source>
        <translation>Willkommen bei Workaday</translation>
    </message>
    <message>
        <source>Cities of people who decide for themselves</source>
        <translation>Städte von Menschen, die selbst entscheiden</translation>
    </message>
    <message>
        <source>Change anything, see the city answer at once, and ask anyone, at any past moment, why they did what they did.</source>
        <translation>Ändern Sie, was Sie wollen, sehen Sie die Stadt sofort antworten, und fragen Sie jeden zu jedem vergangenen Zeitpunkt nach dem Warum.</translation>
    </message>
    <message>
        <source>The tour takes two minutes. The Help menu has it too, and the examples.</source>
        <translation>Der Rundgang dauert zwei Minuten. Er steht wie die Beispiele auch im Menü Hilfe.</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>&amp;Rundgang starten</translation>
    </message>
    <message>
        <source>See the &amp;examples…</source>
        <translation>&amp;Beispiele ansehen…</translation>
    </message>
    <message>
        <source>Just &amp;watch</source>
        <translation>Nur &amp;zusehen</translation>
    </message>
</context>
<context>
    <name>workaday::WhyPage</name>
    <message>
        <source>The rules that led there</source>
        <translation>Die Regeln, die dazu führten</translation>
    </message>
    <message>
        <source>Not on offer</source>
        <translation>Nicht zur Wahl</translation>
    </message>
    <message>
        <source>What would have changed it</source>
        <translation>Was die Wahl geändert hätte</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1, carrying on: %2</source>
        <translation>%1, fortgesetzt: %2</translation>
    </message>
    <message>
        <source>The record holds no decision of theirs before this moment. Play, or go to their next decision.</source>
        <translation>Vor diesem Zeitpunkt ist keine Entscheidung der Person aufgezeichnet. Spielen Sie ab oder gehen Sie zu ihrer nächsten Entscheidung.</translation>
    </message>
</context>
<context>
    <name>workaday::WorkspaceBar</name>
    <message>
        <source>Workspace</source>
        <translation>Arbeitsbereich</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Ansehen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experiment</translation>
    </message>
</context>
</TS>
