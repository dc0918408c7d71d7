<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>Backdrop</name>
    <message>
        <source>vacant</source>
        <translation>空置</translation>
    </message>
    <message>
        <source>run down</source>
        <translation>破舊</translation>
    </message>
</context>
<context>
    <name>BuildStage</name>
    <message>
        <source>Laying out the streets</source>
        <translation>正在鋪設街道</translation>
    </message>
    <message>
        <source>Finding homes and jobs</source>
        <translation>正在分配住家與工作</translation>
    </message>
    <message>
        <source>Preparing the routes</source>
        <translation>正在準備路線</translation>
    </message>
    <message>
        <source>Waking everyone</source>
        <translation>正在喚醒所有人</translation>
    </message>
    <message>
        <source>Counting heads</source>
        <translation>正在清點人數</translation>
    </message>
</context>
<context>
    <name>CauseChart</name>
    <message>
        <source>Mean happiness lost, by cause</source>
        <translation>平均損失的幸福度（依原因）</translation>
    </message>
</context>
<context>
    <name>ChartPicture</name>
    <message>
        <source>Right of the line is the day before.</source>
        <translation>直線右側為前一天。</translation>
    </message>
</context>
<context>
    <name>CityScene</name>
    <message>
        <source>Building the city…</source>
        <translation>正在建造城市…</translation>
    </message>
</context>
<context>
    <name>ComparisonCharts</name>
    <message>
        <source>What people are doing</source>
        <translation>大家在做什麼</translation>
    </message>
    <message>
        <source>Mean of each need</source>
        <translation>各需求的平均值</translation>
    </message>
    <message>
        <source>Departures per ten minutes</source>
        <translation>每十分鐘的出發量</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指標</translation>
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
        <translation>學生、夜班工作者與退休人士同住一個小鎮，鎮上有健身房和酒吧，各有營業時間。</translation>
    </message>
    <message>
        <source>Utility AI by considerations: each choice is a product of curves, and people tire of a place.</source>
        <translation>以考量為基礎的效用 AI：每個選擇都是多條曲線的乘積，而且人們會對場所感到厭倦。</translation>
    </message>
    <message>
        <source>Hunters search an island&apos;s shops for eggs and report in the chat, by one of six strategies.</source>
        <translation>尋蛋者依六種策略之一，在島上的商店找彩蛋，並在聊天中回報。</translation>
    </message>
    <message>
        <source>A tower of 100 floors with four banks of lifts, and 1,500 people whose routines fill its queues.</source>
        <translation>一棟有四組電梯的 100 層大樓，1,500 人的例行作息讓樓裡大排長龍。</translation>
    </message>
    <message>
        <source>A generated island of 4,000 people who walk or drive, with through traffic, visitors and car parks.</source>
        <translation>一座自動產生的島嶼，4,000 人或步行或開車，還有過境車流、訪客與停車場。</translation>
    </message>
    <message>
        <source>A million people with the town&apos;s four needs, at a real walking pace, on 64 × 64 blocks.</source>
        <translation>一百萬人帶著小鎮的四種需求，以真實步速生活在 64 × 64 個街區上。</translation>
    </message>
    <message>
        <source>5,000 visitors choose among 367 stalls, rides, stages and toilets, by one page of rules.</source>
        <translation>5,000 名遊客依一頁規則，在 367 個攤位、遊樂設施、舞台與廁所之間做選擇。</translation>
    </message>
    <message>
        <source>300 people with four needs each, and no timetable, on a grid of 8 × 8 blocks.</source>
        <translation>300 人各有四種需求，沒有作息表，住在 8 × 8 的棋盤式街區。</translation>
    </message>
    <message>
        <source>A small place scored by need deltas: people weigh what each door advertises against its distance.</source>
        <translation>以需求變化量評分的小地方：人們權衡每扇門宣稱的好處與距離。</translation>
    </message>
    <message>
        <source>The town, with its needs fitted to a weekday of the Statistics Bureau of Japan&apos;s 2021 time-use survey.</source>
        <translation>同一個小鎮，需求已依日本統計局 2021 年時間運用調查的平日資料擬合。</translation>
    </message>
    <message>
        <source>Without the backlog nobody works, and the time goes to idleness.</source>
        <translation>少了待辦工作就沒有人上班，時間都拿來閒著。</translation>
    </message>
    <message>
        <source>Without the body clock people sleep as long, but no longer at night.</source>
        <translation>少了生理時鐘，人們睡得一樣久，但不再集中於夜間。</translation>
    </message>
    <message>
        <source>The same town and people under needs, a timetable and chance.</source>
        <translation>同一個小鎮、同一群人，分別依需求、作息表與隨機行動。</translation>
    </message>
    <message>
        <source>travel</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>閒置</translation>
    </message>
    <message>
        <source>Time: {}</source>
        <translation>時間：{}</translation>
    </message>
    <message>
        <source>Trips per person a day</source>
        <translation>每人每日旅次</translation>
    </message>
    <message>
        <source>Median trip</source>
        <translation>旅次時間中位數</translation>
    </message>
    <message>
        <source>Departure peak</source>
        <translation>出發尖峰</translation>
    </message>
    <message>
        <source>Events per person a day</source>
        <translation>每人每日事件數</translation>
    </message>
    <message>
        <source>Mean {}</source>
        <translation>平均 {}</translation>
    </message>
    <message>
        <source>Trips by car a day</source>
        <translation>每日開車旅次</translation>
    </message>
    <message>
        <source>Trips made by car</source>
        <translation>開車旅次比例</translation>
    </message>
    <message>
        <source>Mean speed, km/h</source>
        <translation>平均速率（km/h）</translation>
    </message>
    <message>
        <source>Driving time lost</source>
        <translation>損失的行車時間</translation>
    </message>
    <message>
        <source>Mean happiness</source>
        <translation>平均幸福度</translation>
    </message>
    <message>
        <source>Lost to {}</source>
        <translation>因{}而損失</translation>
    </message>
    <message>
        <source>Mean of all needs</source>
        <translation>所有需求的平均值</translation>
    </message>
    <message>
        <source>{} %</source>
        <translation>{} %</translation>
    </message>
    <message>
        <source>{} min</source>
        <translation>{} 分鐘</translation>
    </message>
    <message>
        <source>{} points</source>
        <translation>{} 個百分點</translation>
    </message>
    <message>
        <source>{} could be hours and minutes, or a decimal number of hours or days; write it as 7:30</source>
        <translation>{} 可能是時與分，也可能是以小數表示的時數或天數；請寫成 7:30 的形式</translation>
    </message>
    <message>
        <source>{} is no time of day; write one such as 7:00, 19:30 or 7:30 PM</source>
        <translation>{} 不是有效的時間；請寫成 7:00、19:30 或 7:30 PM 的形式</translation>
    </message>
    <message>
        <source>{} ends as it begins; write a single time for an instant</source>
        <translation>{} 的起訖時間相同；若是單一時刻，請只寫一個時間</translation>
    </message>
    <message>
        <source>{} ends before it begins; use a 24-hour clock, or AM and PM</source>
        <translation>{} 的結束早於開始；請用 24 小時制，或加上 AM 與 PM</translation>
    </message>
    <message>
        <source>the target has a column for {}, which is no activity of the scenario</source>
        <translation>目標中有 {} 欄，但情境中沒有這項活動</translation>
    </message>
    <message>
        <source>rules.text: the rules stopped: {}</source>
        <translation>rules.text：規則已停止：{}</translation>
    </message>
    <message>
        <source>fit.free: within these bounds the parameters do not fit each other; widen them to take in the scenario&apos;s own values</source>
        <translation>fit.free：在這些界限內，參數彼此不相容；請放寬界限，涵蓋情境本身的值</translation>
    </message>
    <message>
        <source>write KEY, or KEY=LEAST:MOST</source>
        <translation>請寫成 KEY 或 KEY=LEAST:MOST</translation>
    </message>
    <message>
        <source>the range from {} to {} is empty; write the lower end first, and a higher one after it</source>
        <translation>從 {} 到 {} 的範圍是空的；請先寫下限，再寫較大的上限</translation>
    </message>
    <message>
        <source>it cannot be free from {} to {}; it takes {}</source>
        <translation>無法在 {} 到 {} 之間調整；它只接受{}</translation>
    </message>
    <message>
        <source>{}: it is listed twice</source>
        <translation>{}：重複列出</translation>
    </message>
    <message>
        <source>fit.free: nobody here decides by their needs; say which parameters are free, or set people.head to needs</source>
        <translation>fit.free：這裡沒有人依需求做決定；請指定哪些參數可調，或將 people.head 設為 needs</translation>
    </message>
    <message>
        <source>there are no shares; give a column of them for at least one activity</source>
        <translation>沒有任何比例；請至少為一項活動提供一欄比例</translation>
    </message>
    <message>
        <source>the shares add up to {:.0f} % of the people; a person does one thing at a time, and percentages can be marked with %</source>
        <translation>比例合計為總人數的 {:.0f} %；每人同時只能做一件事，若是百分比可加上 % 標示</translation>
    </message>
    <message>
        <source>the column {} matches no activity; {}, or remove the column</source>
        <translation>{} 欄不符合任何活動；{}，或移除此欄</translation>
    </message>
    <message>
        <source>column {} has no heading; name its activity</source>
        <translation>第 {} 欄沒有標題；請填上活動名稱</translation>
    </message>
    <message>
        <source>columns {} and {} are both {}; rename or remove one</source>
        <translation>第 {} 欄與第 {} 欄都是 {}；請重新命名或移除其中一欄</translation>
    </message>
    <message>
        <source>{} is no time of day; write one such as 7:00, 7 AM or 07:00-07:15</source>
        <translation>{} 不是有效的時間；請寫成 7:00、7 AM 或 07:00-07:15 的形式</translation>
    </message>
    <message>
        <source>{} is also in line {}; give each time once, on a 24-hour clock or with AM and PM</source>
        <translation>{} 也出現在第 {} 行；每個時間只能出現一次，請用 24 小時制或加上 AM 與 PM</translation>
    </message>
    <message>
        <source>{} is no share; write one from 0 to 1, or a percentage</source>
        <translation>{} 不是比例；請寫 0 到 1 的數字或百分比</translation>
    </message>
    <message>
        <source>{} is above 1, but most numbers look like shares; correct it, or put % in the headings</source>
        <translation>{} 大於 1，但多數數字看起來是比例；請修正，或在標題加上 %</translation>
    </message>
    <message>
        <source>these look like shares, and others like percentages; put % in the heading of each column of percentages</source>
        <translation>這些看起來是比例，其他的卻像百分比；請在每個百分比欄的標題加上 %</translation>
    </message>
    <message>
        <source>the row has {} cells and the header {}; with decimal commas, put semicolons between cells</source>
        <translation>此列有 {} 格，標題列卻有 {} 格；若以逗號作小數點，請用分號分隔儲存格</translation>
    </message>
    <message>
        <source>{}: this is not text; save it as CSV in UTF-8</source>
        <translation>{}：這不是文字檔；請另存為 UTF-8 的 CSV</translation>
    </message>
    <message>
        <source>{}: there is no table of times; write a header of &quot;time&quot; and the activities, and under it rows such as 07:00,0.23,0.18</source>
        <translation>{}：找不到時間表格；請在標題列寫上「time」與各項活動，其下各列寫成 07:00,0.23,0.18 的形式</translation>
    </message>
    <message>
        <source>{}: {} days of warm-up leave none of the {} to measure; use at most {}, or more days</source>
        <translation>{}：暖機 {} 天後，{} 天中沒有剩下可量測的日子；請設為最多 {} 天，或增加天數</translation>
    </message>
    <message>
        <source>Nothing on the map is a {}. Give it tags.</source>
        <translation>地圖上沒有任何 {}。請為它設定標籤。</translation>
    </message>
    <message>
        <source>No {} is built. Give it a weight in some zone.</source>
        <translation>沒有建造任何 {}。請在某個分區給它權重。</translation>
    </message>
    <message>
        <source>Nobody will go to a {}, because it offers nothing.</source>
        <translation>沒有人會去 {}，因為它不提供任何活動。</translation>
    </message>
    <message>
        <source>The input of {} is always 0. Choose a trait for it.</source>
        <translation>{} 的輸入永遠是 0。請為它選擇一項特質。</translation>
    </message>
    <message>
        <source>No kind of place offers {}, so nobody will do it.</source>
        <translation>沒有任何場所類型提供 {}，所以沒有人會去做。</translation>
    </message>
    <message>
        <source>No place that is built offers {}, so nobody can follow the timetable&apos;s line {}.</source>
        <translation>已建造的場所都不提供 {}，所以沒有人能遵循作息表項目 {}。</translation>
    </message>
    <message>
        <source>{} is in no schedule, so nobody will follow it.</source>
        <translation>{} 不在任何日程中，所以沒有人會遵循。</translation>
    </message>
    <message>
        <source>{} names neither a script nor an activity, so it does nothing.</source>
        <translation>{} 未指定腳本或活動，所以沒有作用。</translation>
    </message>
    <message>
        <source>{} is not built, because no floor of it holds anything. Add floors to it.</source>
        <translation>{} 的樓層都是空的，所以未建造。請為它新增樓層。</translation>
    </message>
    <message>
        <source>There are no rules, so nobody will do anything.</source>
        <translation>沒有規則，所以沒有人會做任何事。</translation>
    </message>
    <message>
        <source>There are no rules, so nobody will be let in.</source>
        <translation>沒有規則，所以沒有人能進城。</translation>
    </message>
    <message>
        <source>There are no rules, so {} will do nothing.</source>
        <translation>沒有規則，所以 {} 什麼也不會做。</translation>
    </message>
    <message>
        <source>{} is a new entry; did you mean {}?</source>
        <translation>{} 是新項目；您是指 {} 嗎？</translation>
    </message>
    <message>
        <source>{}, step {} of {}: {}</source>
        <translation>{}，第 {}/{} 步：{}</translation>
    </message>
    <message>
        <source>matches of the conditions on line {}: {}</source>
        <translation>第 {} 行條件的相符數：{}</translation>
    </message>
    <message>
        <source>matches of {{{}}}: {}</source>
        <translation>{{{}}} 的相符數：{}</translation>
    </message>
    <message>
        <source>It is one of the table&apos;s facts.</source>
        <translation>這是資料表中的一項事實。</translation>
    </message>
    <message>
        <source>A rule put it there on day {}, and the record no longer shows which.</source>
        <translation>某條規則放入了此列（日與時間：{}），但已無法從紀錄得知是哪一條。</translation>
    </message>
    <message>
        <source>The rule on line {} put it there on day {}.</source>
        <translation>第 {} 行的規則放入了此列（日與時間：{}）。</translation>
    </message>
    <message>
        <source>{} It runs out on day {}.</source>
        <translation>{}到期的日與時間：{}。</translation>
    </message>
    <message>
        <source>The city gives it.</source>
        <translation>由城市提供。</translation>
    </message>
    <message>
        <source>It held a tick ago, and no longer does.</source>
        <translation>上個週期成立，現在已不成立。</translation>
    </message>
    <message>
        <source>It holds now, and did not a tick ago.</source>
        <translation>現在成立，上個週期則不成立。</translation>
    </message>
    <message>
        <source>Its turn in the queue has come.</source>
        <translation>在佇列中輪到它了。</translation>
    </message>
    <message>
        <source>It answers the question.</source>
        <translation>它是問題的答案。</translation>
    </message>
    <message>
        <source>A rule of the question gives it.</source>
        <translation>由問題中的一條規則得出。</translation>
    </message>
    <message>
        <source>The rule on line {} gives it.</source>
        <translation>由第 {} 行的規則得出。</translation>
    </message>
    <message>
        <source>No rule can be shown to give it.</source>
        <translation>找不到得出它的規則。</translation>
    </message>
    <message>
        <source>This version does not repeat that run exactly, so this may differ from what its rules saw.</source>
        <translation>此版本無法完全重現該模擬，所以這可能與規則當時看到的不同。</translation>
    </message>
    <message>
        <source>Whose {} is above 0.6?</source>
        <translation>誰的 {} 高於 0.6？</translation>
    </message>
    <message>
        <source>Who has {} above 0.5, and over {} minutes&apos; walk to a place to {}?</source>
        <translation>誰的 {} 高於 0.5，而且要走超過 {} 分鐘才到得了能 {} 的場所？</translation>
    </message>
    <message>
        <source>Who feels each need the most?</source>
        <translation>每種需求最強烈的是誰？</translation>
    </message>
    <message>
        <source>Who is on their way, with over a minute&apos;s walk to go?</source>
        <translation>誰還在路上，而且要再走一分鐘以上？</translation>
    </message>
    <message>
        <source>Which places hold ten people or more?</source>
        <translation>哪些場所有十人以上？</translation>
    </message>
    <message>
        <source>Which places are closed?</source>
        <translation>哪些場所目前關閉？</translation>
    </message>
    <message>
        <source>Whom have the rules sent somewhere that they have not reached?</source>
        <translation>誰被規則派往某處，卻還沒抵達？</translation>
    </message>
    <message>
        <source>experiment.repeats: their seeds would pass {}; begin from a lower seed</source>
        <translation>experiment.repeats：種子會超過 {}；請從較小的種子開始</translation>
    </message>
    <message>
        <source>experiment.vary: at most {} parameters can be varied</source>
        <translation>experiment.vary：最多只能變動 {} 個參數</translation>
    </message>
    <message>
        <source>experiment.vary: there is nothing to sample; vary a parameter, as in people.count=100:500</source>
        <translation>experiment.vary：沒有可抽樣的對象；請變動一個參數，例如 people.count=100:500</translation>
    </message>
    <message>
        <source>{}: it is varied twice; give all its values in one list</source>
        <translation>{}：重複變動；請將所有值寫在同一份清單</translation>
    </message>
    <message>
        <source>{}: a grid needs to know how many values; write FROM:TO:COUNT</source>
        <translation>{}：網格需要知道值的個數；請寫成 FROM:TO:COUNT</translation>
    </message>
    <message>
        <source>this would be {} runs, and the most is {}; use fewer values, samples or repeats</source>
        <translation>這會有 {} 次模擬，但上限是 {} 次；請減少值、樣本或重複次數</translation>
    </message>
    <message>
        <source>{}: it changes only the picture, so no figure</source>
        <translation>{}：它只改變畫面，不影響任何指標</translation>
    </message>
    <message>
        <source>{}: it has no effect while {} is {}</source>
        <translation>{}：當 {} 為 {} 時沒有作用</translation>
    </message>
    <message>
        <source>the order of its entries</source>
        <translation>項目的順序</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is no share; write K/N with K from 1 to N, and N at most {}, such as 1/4</source>
        <translation>「{}」不是分片；請寫成 K/N，K 為 1 到 N，N 最多 {}，例如 1/4</translation>
    </message>
    <message>
        <source>{}: format {} is from a newer Workaday; this one reads format {}</source>
        <translation>{}：格式 {} 來自較新的 Workaday；此版本讀取的是格式 {}</translation>
    </message>
    <message>
        <source>{}: this is not a sweep&apos;s record, or its first line is damaged</source>
        <translation>{}：這不是掃描的紀錄，或第一行已損毀</translation>
    </message>
    <message>
        <source>{}: cannot be read</source>
        <translation>{}：無法讀取</translation>
    </message>
    <message>
        <source>share {} is missing</source>
        <translation>缺少分片 {}</translation>
    </message>
    <message>
        <source>shares {} are missing</source>
        <translation>缺少分片 {}</translation>
    </message>
    <message>
        <source>{}: share {} is from another experiment than {}: {}</source>
        <translation>{}：分片 {} 與 {} 來自不同的實驗：{}</translation>
    </message>
    <message>
        <source>{}: share {} is not one of {}, as {} is</source>
        <translation>{0}：分片 {1} 的總片數不是 {2}，與 {3} 不同</translation>
    </message>
    <message>
        <source>{}: share {} is doubled, since {} has it too</source>
        <translation>{}：分片 {} 重複了，{} 中也有</translation>
    </message>
    <message>
        <source>{}: share {} is unfinished, with {} of its {} runs; run it again to go on</source>
        <translation>{}：分片 {} 尚未完成，只跑了 {} 次模擬（共 {} 次）；再執行一次即可繼續</translation>
    </message>
    <message>
        <source>nothing was merged:
  {}</source>
        <translation>未合併任何內容：
  {}</translation>
    </message>
    <message>
        <source>{} shares are too many for {} runs; use from 1 to {}</source>
        <translation>{} 個分片對 {} 次模擬來說太多；請用 1 到 {}</translation>
    </message>
    <message>
        <source>{}: this folder holds another experiment ({}), which would be lost; name another folder</source>
        <translation>{}：此資料夾存有另一個實驗（{}），繼續會使它遺失；請指定其他資料夾</translation>
    </message>
    <message>
        <source>{}: a sweep is running in this folder; wait for it, or name another folder</source>
        <translation>{}：此資料夾中有掃描正在執行；請等它完成，或指定其他資料夾</translation>
    </message>
    <message>
        <source>{}: this folder holds share {} of the experiment, not {}; give each share a folder of its own</source>
        <translation>{}：此資料夾存的是實驗的分片 {}，而非 {}；每個分片請各用一個資料夾</translation>
    </message>
    <message>
        <source>it has a {}</source>
        <translation>其中有 {}</translation>
    </message>
    <message>
        <source>{}: this is not a sweep&apos;s folder, since it has no {}</source>
        <translation>{}：這不是掃描的資料夾，因為其中沒有 {}</translation>
    </message>
    <message>
        <source>{}: there is no such folder</source>
        <translation>{}：沒有這個資料夾</translation>
    </message>
    <message>
        <source>it differs in {}</source>
        <translation>差異在於 {}</translation>
    </message>
    <message>
        <source>the range is empty, since its count is {}; use 2 or more</source>
        <translation>個數為 {}，所以範圍是空的；請用 2 以上</translation>
    </message>
    <message>
        <source>the last number of FROM:TO:COUNT is how many values, not a step; use a whole number up to {}</source>
        <translation>FROM:TO:COUNT 的最後一個數字是值的個數，不是間距；請用不超過 {} 的整數</translation>
    </message>
    <message>
        <source>one value cannot reach from {} to {}; use a count of 2 or more</source>
        <translation>只有一個值無法涵蓋 {} 到 {}；個數請用 2 以上</translation>
    </message>
    <message>
        <source>there are only {} whole numbers from {} to {}; use a smaller count</source>
        <translation>從 {1} 到 {2} 只有 {0} 個整數；請減少個數</translation>
    </message>
    <message>
        <source>a value is missing; write KEY=A,B,C or KEY=FROM:TO:COUNT</source>
        <translation>缺少值；請寫成 KEY=A,B,C 或 KEY=FROM:TO:COUNT</translation>
    </message>
    <message>
        <source>cannot be {}; use {}</source>
        <translation>不能是 {}；請使用{}</translation>
    </message>
    <message>
        <source>{} is listed twice; repeats run each value more than once</source>
        <translation>{} 重複列出；要讓每個值跑多次，請設定重複次數</translation>
    </message>
    <message>
        <source>each repeat has a seed of its own, from the scenario&apos;s on; set the repeats instead</source>
        <translation>每次重複各有種子，從情境的種子起算；請改為設定重複次數</translation>
    </message>
    <message>
        <source>this is no part of a run; vary a parameter of the city or its people</source>
        <translation>這不屬於模擬的一部分；請變動城市或居民的參數</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is no key; write one such as people.count</source>
        <translation>「{}」不是鍵；請寫成 people.count 的形式</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>walk</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>wait</source>
        <translation>等候</translation>
    </message>
    <message>
        <source>commitment</source>
        <translation>堅持度</translation>
    </message>
    <message>
        <source>boredom</source>
        <translation>厭倦</translation>
    </message>
    <message>
        <source>habit</source>
        <translation>習慣</translation>
    </message>
    <message>
        <source>The needs take {:.1f} hours a day before any walking, so some will never be met. The most, {:.1f}, go to {}.</source>
        <translation>不計步行，滿足需求每天就要 {:.1f} 小時，所以有些永遠無法滿足。其中最多的 {:.1f} 小時花在 {}。</translation>
    </message>
    <message>
        <source>{} Activities that worsen it add {:.3g} a day.</source>
        <translation>{}使它加劇的活動每天再增加 {:.3g}。</translation>
    </message>
    <message>
        <source>Among those whose home is of the kind {}: {}</source>
        <translation>住家類型為 {} 的人：{}</translation>
    </message>
    <message>
        <source>Among those whose workplace is of the kind {}: {}</source>
        <translation>工作地點類型為 {} 的人：{}</translation>
    </message>
    <message>
        <source>Among {}: {}</source>
        <translation>在 {} 之中：{}</translation>
    </message>
    <message>
        <source>Nobody will relieve {}, because the weight of {} is 0.</source>
        <translation>沒有人會去緩解 {}，因為 {} 的權重是 0。</translation>
    </message>
    <message>
        <source>No open place relieves {}. Choose an activity for it.</source>
        <translation>沒有開放的場所能緩解 {}。請為它選擇一項活動。</translation>
    </message>
    <message>
        <source>No open place relieves {}. Add a kind of place that offers {}, or let one that is built offer it too.</source>
        <translation>沒有開放的場所能緩解 {}。請新增提供 {} 的場所類型，或讓已建造的類型也提供它。</translation>
    </message>
    <message>
        <source>The relief of {}, {:.3g} an hour, is no faster than its growth, {:.3g}, so it will hardly ever be satisfied.</source>
        <translation>{} 的緩解速率為每小時 {:.3g}，不比增長速率 {:.3g} 快，所以幾乎無法滿足。</translation>
    </message>
    <message>
        <source>No need rises above 1, so {} will never pass its threshold.</source>
        <translation>需求不會超過 1，所以 {} 永遠不會超過門檻。</translation>
    </message>
    <message>
        <source>To relieve {} takes {:.1f} hours a day, but its places are open for only {:.1f}.</source>
        <translation>緩解 {} 每天需要 {:.1f} 小時，但相關場所只開放 {:.1f} 小時。</translation>
    </message>
    <message>
        <source>{} has been demolished.</source>
        <translation>{} 已拆除。</translation>
    </message>
    <message>
        <source>{} is cut off.</source>
        <translation>{} 已無路可達。</translation>
    </message>
    <message>
        <source>{} They cannot stay there, and go home.</source>
        <translation>{}此人無法留在那裡，只好回家。</translation>
    </message>
    <message>
        <source>Running this person again did not give what the record holds, so this may not be why. The run was probably made by another version.</source>
        <translation>重新模擬此人的結果與紀錄不符，所以這未必是真正的原因。此模擬可能是由其他版本產生的。</translation>
    </message>
    <message>
        <source>On foot: no road leads there from their car.</source>
        <translation>步行：從停車處沒有道路通往那裡。</translation>
    </message>
    <message>
        <source>On foot: no place near it had a parking space.</source>
        <translation>步行：附近的場所都沒有停車位。</translation>
    </message>
    <message>
        <source>On foot: that takes {:.1f} min, and the car would bring them no nearer.</source>
        <translation>步行：需 {:.1f} 分鐘，開車也無法更靠近。</translation>
    </message>
    <message>
        <source>On foot: that takes {:.1f} min, against {:.1f} by car and {:g} for the bother of driving.</source>
        <translation>步行：需 {:.1f} 分鐘；開車則需 {:.1f} 分鐘，另加 {:g} 分鐘的開車麻煩。</translation>
    </message>
    <message>
        <source>By car, to park at {}: that takes {:.1f} min, against {:.1f} on foot.</source>
        <translation>開車，停在 {}：需 {:.1f} 分鐘，步行則需 {:.1f} 分鐘。</translation>
    </message>
    <message>
        <source>By car, to bring it home from {}.</source>
        <translation>開車，以便把車從 {} 開回家。</translation>
    </message>
    <message>
        <source>{} {:.2f} is satisfied</source>
        <translation>{} {:.2f} 已滿足</translation>
    </message>
    <message>
        <source>{0} {1:.{3}f} is below {2:.{3}f}</source>
        <translation>{0} {1:.{3}f} 低於 {2:.{3}f}</translation>
    </message>
    <message>
        <source>its weight is 0</source>
        <translation>權重為 0</translation>
    </message>
    <message>
        <source>{} is switched off</source>
        <translation>{} 已停用</translation>
    </message>
    <message>
        <source>it serves no need</source>
        <translation>無法滿足任何需求</translation>
    </message>
    <message>
        <source>it is always on offer</source>
        <translation>隨時可選</translation>
    </message>
    <message>
        <source>{} was still {:.2f}</source>
        <translation>{} 仍有 {:.2f}</translation>
    </message>
    <message>
        <source>{} was {:.2f}</source>
        <translation>{} 為 {:.2f}</translation>
    </message>
    <message>
        <source>{} had nothing to do: no option scored above 0.</source>
        <translation>{} 無事可做：沒有選項的分數高於 0。</translation>
    </message>
    <message>
        <source>{} had nothing to do: nothing was on offer.</source>
        <translation>{} 無事可做：沒有可選的活動。</translation>
    </message>
    <message>
        <source>{} chose to {}: {}, and nothing else was on offer.</source>
        <translation>{} 選擇了「{}」：{}，而且沒有其他可選。</translation>
    </message>
    <message>
        <source>{} chose to {}: {}, and it won a draw among the best {} with a chance of {:.0f} %.</source>
        <translation>{} 選擇了「{}」：{}，並在前 {} 名的抽籤中以 {:.0f} % 的機率中選。</translation>
    </message>
    <message>
        <source>{} chose to {}: {}, and it beat “{}” by {}.</source>
        <translation>{} 選擇了「{}」：{}，比「{}」高出 {}。</translation>
    </message>
    <message>
        <source>what is left when nothing else will do</source>
        <translation>別無選擇時的退路</translation>
    </message>
    <message>
        <source>a chance of {:.0f} %</source>
        <translation>機率 {:.0f} %</translation>
    </message>
    <message>
        <source>the dice never say it</source>
        <translation>骰子永遠擲不到</translation>
    </message>
    <message>
        <source>{} had nothing to do: the dice said to {}, but it would not be open.</source>
        <translation>{} 無事可做：骰子擲出「{}」，但屆時不開放。</translation>
    </message>
    <message>
        <source>{} chose to {}: the dice said so, as they do {:.0f} % of the time.</source>
        <translation>{} 選擇了「{}」：這是擲骰子的結果，機率為 {:.0f} %。</translation>
    </message>
    <message>
        <source>No need or walk enters the choice. Another seed would change it.</source>
        <translation>這個選擇與需求或步行無關。換個種子就會不同。</translation>
    </message>
    <message>
        <source>walk on</source>
        <translation>繼續走</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>什麼也不做</translation>
    </message>
    <message>
        <source>{} at home</source>
        <translation>{}（在家）</translation>
    </message>
    <message>
        <source>{} at {}</source>
        <translation>{0}（{1}）</translation>
    </message>
    <message>
        <source>{:.0f} s</source>
        <translation>{:.0f} 秒</translation>
    </message>
    <message>
        <source>{:.1f} min</source>
        <translation>{:.1f} 分鐘</translation>
    </message>
    <message>
        <source>it has been demolished</source>
        <translation>已拆除</translation>
    </message>
    <message>
        <source>it is cut off</source>
        <translation>無路可達</translation>
    </message>
    <message>
        <source>it has closed down</source>
        <translation>已歇業</translation>
    </message>
    <message>
        <source>they have just failed to get a seat there</source>
        <translation>剛才在那裡沒等到座位</translation>
    </message>
    <message>
        <source>they have tried enough places for now</source>
        <translation>目前已試過夠多場所</translation>
    </message>
    <message>
        <source>closes at {}, before they would arrive</source>
        <translation>{} 關閉，來不及抵達</translation>
    </message>
    <message>
        <source>closed until {}</source>
        <translation>{} 才開放</translation>
    </message>
    <message>
        <source>no place that they may use offers it</source>
        <translation>此人可用的場所都不提供</translation>
    </message>
    <message>
        <source>Roll for “{0}” at {1}: {2:.{4}f}, which is below {3}, so yes.</source>
        <translation>{1} 為「{0}」擲骰：{2:.{4}f}，低於 {3}，所以會做。</translation>
    </message>
    <message>
        <source>Roll for “{0}” at {1}: {2:.{4}f}, which is not below {3}, so no.</source>
        <translation>{1} 為「{0}」擲骰：{2:.{4}f}，不低於 {3}，所以不做。</translation>
    </message>
    <message>
        <source>It lapsed while they were busy with another.</source>
        <translation>因忙於另一件事而失效。</translation>
    </message>
    <message>
        <source>It waits for the one under way.</source>
        <translation>要等進行中的那一件結束。</translation>
    </message>
    <message>
        <source>“{}” since {}</source>
        <translation>「{}」（{} 起）</translation>
    </message>
    <message>
        <source>a gap between spans</source>
        <translation>時段之間的空檔</translation>
    </message>
    <message>
        <source>Entry of {}: “{}”, which interrupts {}.</source>
        <translation>{} 的項目：「{}」，打斷了{}。</translation>
    </message>
    <message>
        <source>Entry of {}: {}.</source>
        <translation>{} 的項目：{}。</translation>
    </message>
    <message>
        <source>{} on day {}</source>
        <translation>第 {1} 天 {0}</translation>
    </message>
    <message>
        <source>The next one-off is “{}” at {}, with a chance of {:.0f} %.</source>
        <translation>下一個臨時事項是「{}」，時間為 {}，機率 {:.0f} %。</translation>
    </message>
    <message>
        <source>the script has been changed since</source>
        <translation>腳本後來已變更</translation>
    </message>
    <message>
        <source>no place was open to them to {}</source>
        <translation>沒有開放的場所可讓此人 {}</translation>
    </message>
    <message>
        <source>the city has no {}</source>
        <translation>城市裡沒有 {}</translation>
    </message>
    <message>
        <source>they have no job</source>
        <translation>此人沒有工作</translation>
    </message>
    <message>
        <source>no step has remembered a target</source>
        <translation>沒有任何步驟記下目標</translation>
    </message>
    <message>
        <source>{}: {}</source>
        <translation>{}：{}</translation>
    </message>
    <message>
        <source>{} offers nothing to do</source>
        <translation>{} 沒有提供任何活動</translation>
    </message>
    <message>
        <source>they could not get into {}</source>
        <translation>進不了 {}</translation>
    </message>
    <message>
        <source>Gave up “{}”: {}.</source>
        <translation>放棄了「{}」：{}。</translation>
    </message>
    <message>
        <source>they will try again</source>
        <translation>稍後會再試</translation>
    </message>
    <message>
        <source>done with it</source>
        <translation>已經做完</translation>
    </message>
    <message>
        <source>{} gave up “{}”: {}.</source>
        <translation>{} 放棄了「{}」：{}。</translation>
    </message>
    <message>
        <source>{} had nothing to do: the script of “{}” has come to its end.</source>
        <translation>{} 無事可做：「{}」的腳本已結束。</translation>
    </message>
    <message>
        <source>Script {}.</source>
        <translation>腳本 {}。</translation>
    </message>
    <message>
        <source>until a request comes</source>
        <translation>直到有人報修</translation>
    </message>
    <message>
        <source>{} waited for a repair request, as “{}” says.</source>
        <translation>{} 依「{}」等待報修。</translation>
    </message>
    <message>
        <source>{} chose to {}: their schedule says “{}”.</source>
        <translation>{} 選擇了「{}」：日程上是「{}」。</translation>
    </message>
    <message>
        <source>already under way</source>
        <translation>已在進行</translation>
    </message>
    <message>
        <source>the step says so</source>
        <translation>步驟如此指定</translation>
    </message>
    <message>
        <source>It leaves the time to their needs.</source>
        <translation>這段時間交由需求決定。</translation>
    </message>
    <message>
        <source>{}. {}</source>
        <translation>{}。{}</translation>
    </message>
    <message>
        <source>{}. {} It rests on {}.</source>
        <translation>{}。{}依據是 {}。</translation>
    </message>
    <message>
        <source>{:.4g}, the best by the rule on line {}</source>
        <translation>{:.4g}，依第 {} 行的規則為最佳</translation>
    </message>
    <message>
        <source>{:.3g} short of the best</source>
        <translation>比最佳少 {:.3g}</translation>
    </message>
    <message>
        <source>{} is closed, full or gone</source>
        <translation>{} 已關閉、客滿或不存在</translation>
    </message>
    <message>
        <source>no rule gives them a destination</source>
        <translation>沒有規則給此人目的地</translation>
    </message>
    <message>
        <source>{} waited: the rules send them to {}, which is closed, full or gone.</source>
        <translation>{} 在等待：規則要此人去 {}，但該處已關閉、客滿或不存在。</translation>
    </message>
    <message>
        <source>{} had nothing to do: no rule gives them a destination.</source>
        <translation>{} 無事可做：沒有規則給此人目的地。</translation>
    </message>
    <message>
        <source>{} chose to {}: the rule on line {} scored it best of {}.</source>
        <translation>{} 選擇了「{}」：第 {} 行的規則在 {} 個選項中給它最高分。</translation>
    </message>
    <message>
        <source>the rules say so</source>
        <translation>規則如此指定</translation>
    </message>
    <message>
        <source>{} chose to {}: the rules said so.</source>
        <translation>{} 選擇了「{}」：這是規則指定的。</translation>
    </message>
    <message>
        <source>{} chose to {}: the rule on line {} said so.</source>
        <translation>{} 選擇了「{}」：這是第 {} 行的規則指定的。</translation>
    </message>
    <message>
        <source>They go back to their own head as soon as no rule gives them a destination.</source>
        <translation>一旦沒有規則給予目的地，此人就會回到自己的決策模式。</translation>
    </message>
    <message>
        <source>not on the timetable until {}</source>
        <translation>{} 之前不在作息表上</translation>
    </message>
    <message>
        <source>not on the timetable</source>
        <translation>不在作息表上</translation>
    </message>
    <message>
        <source>the timetable is empty</source>
        <translation>作息表是空的</translation>
    </message>
    <message>
        <source>no span of {} covers this time</source>
        <translation>{} 沒有涵蓋此時的時段</translation>
    </message>
    <message>
        <source>between spans</source>
        <translation>時段之間</translation>
    </message>
    <message>
        <source>{}&apos;s “{}” names no activity until {}</source>
        <translation>{0} 的「{1}」在 {2} 之前未指定活動</translation>
    </message>
    <message>
        <source>free time</source>
        <translation>自由時間</translation>
    </message>
    <message>
        <source>{} says “{}”, and they have been served</source>
        <translation>{} 上是「{}」，而此人已獲得服務</translation>
    </message>
    <message>
        <source>{} says “{}”, but no place was open for it</source>
        <translation>{} 上是「{}」，但沒有開放的場所</translation>
    </message>
    <message>
        <source>waiting for a place to open</source>
        <translation>等待場所開放</translation>
    </message>
    <message>
        <source>the nearest open place</source>
        <translation>最近的開放場所</translation>
    </message>
    <message>
        <source>the best of the open places, by way, wait and fancy</source>
        <translation>綜合路程、等候與喜好，是開放場所中最好的</translation>
    </message>
    <message>
        <source>a wait of about {}</source>
        <translation>需等候約 {}</translation>
    </message>
    <message>
        <source>{} further</source>
        <translation>遠了 {}</translation>
    </message>
    <message>
        <source>nearer, but not to their fancy</source>
        <translation>較近，但不合喜好</translation>
    </message>
    <message>
        <source>They would {2} if that walk were {0} shorter ({1}).</source>
        <translation>如果那段路少走 {0}（變成 {1}），就會選擇「{2}」。</translation>
    </message>
    <message>
        <source>the timetable</source>
        <translation>作息表</translation>
    </message>
    <message>
        <source>their schedule</source>
        <translation>此人的日程</translation>
    </message>
    <message>
        <source>{} had nothing to do: {}.</source>
        <translation>{} 無事可做：{}。</translation>
    </message>
    <message>
        <source>{} chose to {}: {} says “{}” until {}.</source>
        <translation>{} 選擇了「{}」：{} 上是「{}」，直到 {}。</translation>
    </message>
    <message>
        <source>No need enters the choice. The next line comes at {}.</source>
        <translation>這個選擇與需求無關。下一個項目在 {}。</translation>
    </message>
    <message>
        <source>With {:.2f} more {} (at {:.2f}), they would {}.</source>
        <translation>如果 {1} 再高 {0:.2f}（達到 {2:.2f}），就會選擇「{3}」。</translation>
    </message>
    <message>
        <source>With {:.2f} less {} (at {:.2f}), they would {}.</source>
        <translation>如果 {1} 再低 {0:.2f}（降到 {2:.2f}），就會選擇「{3}」。</translation>
    </message>
    <message>
        <source>No level of any one need, and no shorter walk, would have changed it.</source>
        <translation>無論單一需求是高是低，或路程縮短多少，結果都不會改變。</translation>
    </message>
    <message>
        <source>there is no header; begin the table with the line {}</source>
        <translation>沒有標題列；表格的第一行請寫 {}</translation>
    </message>
    <message>
        <source>the header has no column {}; it needs {}</source>
        <translation>標題列沒有 {} 欄；需要有 {}</translation>
    </message>
    <message>
        <source>a quote is not closed at the end of its cell; write a quote within one twice</source>
        <translation>引號未在儲存格結尾閉合；引號內的引號請連寫兩次</translation>
    </message>
    <message>
        <source>the row has {} cells and the header {}; write numbers with no thousands separators, and put quotes round a cell that holds the separator</source>
        <translation>此列有 {} 格，標題列卻有 {} 格；數字請勿加千分位符號，含分隔符號的儲存格請加上引號</translation>
    </message>
    <message>
        <source>{}: {} is not a number; write one such as 1200 or 0.5, with no unit and no thousands separators</source>
        <translation>{}：{} 不是數字；請寫成 1200 或 0.5 的形式，不加單位與千分位符號</translation>
    </message>
    <message>
        <source>{0}: {1} may have a thousands separator; write {2}{3}, or {1}0 for the decimal</source>
        <translation>{0}：{1} 可能含有千分位符號；請寫成 {2}{3}，若是小數則寫成 {1}0</translation>
    </message>
    <message>
        <source>{}: {},{} may have a thousands separator; remove it, or give the row {} cells as the header has</source>
        <translation>{}：{},{} 可能含有千分位符號；請移除，或讓此列與標題列一樣有 {} 格</translation>
    </message>
    <message>
        <source>{}: cannot be written: {}</source>
        <translation>{}：無法寫入：{}</translation>
    </message>
    <message>
        <source>{}: this is a folder; name a file</source>
        <translation>{}：這是資料夾；請指定檔案</translation>
    </message>
    <message>
        <source>{}: this is not an ordinary file; name another</source>
        <translation>{}：這不是一般檔案；請指定其他檔案</translation>
    </message>
    <message>
        <source>the folder&apos;s name is empty; write . for the current folder</source>
        <translation>資料夾名稱是空的；目前的資料夾請寫 .</translation>
    </message>
    <message>
        <source>{}: this is a file; name a folder</source>
        <translation>{}：這是檔案；請指定資料夾</translation>
    </message>
    <message>
        <source>part of its path is a file</source>
        <translation>路徑中有一段是檔案</translation>
    </message>
    <message>
        <source>{}: the folder cannot be made: {}</source>
        <translation>{}：無法建立資料夾：{}</translation>
    </message>
    <message>
        <source>{}, {}</source>
        <translation>{}、{}</translation>
    </message>
    <message>
        <source>{} or {}</source>
        <translation>{} 或 {}</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>目前沒有任何一個</translation>
    </message>
    <message>
        <source>use {}</source>
        <translation>請使用 {}</translation>
    </message>
    <message>
        <source>did you mean {}?</source>
        <translation>您是指 {} 嗎？</translation>
    </message>
    <message>
        <source>{}: cannot be read: {}</source>
        <translation>{}：無法讀取：{}</translation>
    </message>
    <message>
        <source>{}: is larger than the limit of {} KiB</source>
        <translation>{}：超過 {} KiB 的上限</translation>
    </message>
    <message>
        <source>{}: is damaged UTF-16; save it as UTF-8</source>
        <translation>{}：是損毀的 UTF-16；請另存為 UTF-8</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a time; write a day from 1 to {} and a clock time from 00:00 to 23:59, such as &quot;2 08:30&quot;</source>
        <translation>「{}」不是時間；請寫 1 到 {} 的天數與 00:00 到 23:59 的時間，例如 &quot;2 08:30&quot;</translation>
    </message>
    <message>
        <source>the map has more than {} nodes</source>
        <translation>地圖的節點超過 {} 個</translation>
    </message>
    <message>
        <source>{}: the file is cut short or damaged ({})</source>
        <translation>{}：檔案不完整或已損毀（{}）</translation>
    </message>
    <message>
        <source>{}: {}; crop it to a part of city.longitudes = [{:.4f}, {:.4f}] and city.latitudes = [{:.4f}, {:.4f}]</source>
        <translation>{}：{}；請裁切為 city.longitudes = [{:.4f}, {:.4f}] 與 city.latitudes = [{:.4f}, {:.4f}] 之內的一部分</translation>
    </message>
    <message>
        <source>the map is {:.0f} × {:.0f} km, and the limit is {:.0f} km each way</source>
        <translation>地圖為 {:.0f} × {:.0f} km，但每邊上限是 {:.0f} km</translation>
    </message>
    <message>
        <source>{}: the map has no buildings whose outlines are whole</source>
        <translation>{}：地圖上沒有輪廓完整的建築物</translation>
    </message>
    <message>
        <source>{}: the map has no streets or paths to walk on near its buildings</source>
        <translation>{}：地圖上的建築物附近沒有可步行的街道或小徑</translation>
    </message>
    <message>
        <source>{}: no street or path of the map comes near any of its buildings</source>
        <translation>{}：地圖上沒有任何街道或小徑靠近建築物</translation>
    </message>
    <message>
        <source>{}: the map has no roads that cars can drive round; set people.car_share to 0</source>
        <translation>{}：地圖上沒有可供汽車繞行的道路；請將 people.car_share 設為 0</translation>
    </message>
    <message>
        <source>buildings</source>
        <translation>建築物</translation>
    </message>
    <message>
        <source>buildings with a courtyard</source>
        <translation>有中庭的建築物</translation>
    </message>
    <message>
        <source>parts of buildings</source>
        <translation>建築物的局部</translation>
    </message>
    <message>
        <source>buildings with a stated height</source>
        <translation>標有高度的建築物</translation>
    </message>
    <message>
        <source>places given as points, joined to their buildings</source>
        <translation>以點標示、已併入所在建築物的場所</translation>
    </message>
    <message>
        <source>places in the open air</source>
        <translation>露天場所</translation>
    </message>
    <message>
        <source>doors at a mapped entrance</source>
        <translation>位於已標示入口的門</translation>
    </message>
    <message>
        <source>stretches of road</source>
        <translation>路段</translation>
    </message>
    <message>
        <source>footpaths, steps and service ways</source>
        <translation>步道、階梯與服務道路</translation>
    </message>
    <message>
        <source>squares</source>
        <translation>廣場</translation>
    </message>
    <message>
        <source>mapped crossings</source>
        <translation>已標示的穿越道</translation>
    </message>
    <message>
        <source>one-way stretches</source>
        <translation>單行路段</translation>
    </message>
    <message>
        <source>stretches with a speed limit</source>
        <translation>有速限的路段</translation>
    </message>
    <message>
        <source>stretches of roundabout</source>
        <translation>圓環路段</translation>
    </message>
    <message>
        <source>traffic signals</source>
        <translation>交通號誌</translation>
    </message>
    <message>
        <source>turn restrictions</source>
        <translation>轉向限制</translation>
    </message>
    <message>
        <source>bridges and tunnels</source>
        <translation>橋梁與隧道</translation>
    </message>
    <message>
        <source>heights, from the number of levels</source>
        <translation>高度（依樓層數）</translation>
    </message>
    <message>
        <source>heights, from the kind of place</source>
        <translation>高度（依場所類型）</translation>
    </message>
    <message>
        <source>uses of untagged buildings, from the land round them</source>
        <translation>無標籤建築物的用途（依周圍土地）</translation>
    </message>
    <message>
        <source>uses of buildings that nothing says anything about</source>
        <translation>毫無線索的建築物用途</translation>
    </message>
    <message>
        <source>uses given to buildings, where the map has too few</source>
        <translation>因地圖上數量不足而指派給建築物的用途</translation>
    </message>
    <message>
        <source>doors, at the nearest walkable way</source>
        <translation>門（設在最近的可步行路徑旁）</translation>
    </message>
    <message>
        <source>pavements, beside roads that have none drawn</source>
        <translation>人行道（補在未繪製的道路旁）</translation>
    </message>
    <message>
        <source>speed limits, from the class of road</source>
        <translation>速限（依道路等級）</translation>
    </message>
    <message>
        <source>ways that name absent nodes, of which the rest is kept</source>
        <translation>參照不存在節點的路徑（保留其餘部分）</translation>
    </message>
    <message>
        <source>objects given twice</source>
        <translation>重複的物件</translation>
    </message>
    <message>
        <source>nodes at the position of another</source>
        <translation>位置重疊的節點</translation>
    </message>
    <message>
        <source>outlines that crossed themselves</source>
        <translation>自我交叉的輪廓</translation>
    </message>
    <message>
        <source>ways that were cut at the edge</source>
        <translation>在邊界被截斷的路徑</translation>
    </message>
    <message>
        <source>waters whose outline does not close, of which the banks are kept</source>
        <translation>輪廓未閉合的水域（保留岸線）</translation>
    </message>
    <message>
        <source>objects marked as deleted</source>
        <translation>標為已刪除的物件</translation>
    </message>
    <message>
        <source>ways with fewer than two nodes</source>
        <translation>節點少於兩個的路徑</translation>
    </message>
    <message>
        <source>buildings whose outline does not close</source>
        <translation>輪廓未閉合的建築物</translation>
    </message>
    <message>
        <source>buildings under the ground</source>
        <translation>地下建築物</translation>
    </message>
    <message>
        <source>buildings outside the crop</source>
        <translation>裁切範圍外的建築物</translation>
    </message>
    <message>
        <source>heights, levels and speeds that could not be read</source>
        <translation>無法讀取的高度、樓層數與速限</translation>
    </message>
    <message>
        <source>turn restrictions that are incomplete, or not on roads for cars</source>
        <translation>不完整或不在車道上的轉向限制</translation>
    </message>
    <message>
        <source>groups of ways cut off from the rest</source>
        <translation>與其他部分不相連的路徑群</translation>
    </message>
    <message>
        <source>buildings that no walk reaches, which stand unused</source>
        <translation>步行無法抵達而閒置的建築物</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>Guessed</source>
        <translation>推測</translation>
    </message>
    <message>
        <source>Repaired</source>
        <translation>已修復</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略過</translation>
    </message>
    <message>
        <source>cars can drive on up to {} lanes, and this map has about {}; crop it, or set people.car_share to 0</source>
        <translation>汽車最多可行駛 {} 條車道，此地圖卻約有 {} 條；請裁切地圖，或將 people.car_share 設為 0</translation>
    </message>
    <message>
        <source>it holds changes to a map, and not the map itself</source>
        <translation>這是地圖的變更內容，不是地圖本身</translation>
    </message>
    <message>
        <source>it is a web page, most likely a server&apos;s error message, and not a map; download the extract again</source>
        <translation>這是網頁而非地圖，很可能是伺服器的錯誤訊息；請重新下載擷取檔</translation>
    </message>
    <message>
        <source>it is a server&apos;s refusal of too large an area, and not a map; export a smaller area</source>
        <translation>這是伺服器因範圍太大而拒絕的訊息，不是地圖；請匯出較小的範圍</translation>
    </message>
    <message>
        <source>it is not an OpenStreetMap file; use .osm, .osm.gz, .osm.bz2 or .osm.pbf</source>
        <translation>這不是 OpenStreetMap 檔案；請使用 .osm、.osm.gz、.osm.bz2 或 .osm.pbf</translation>
    </message>
    <message>
        <source>there is no map at {}; put it back there, or change city.map to where it is now</source>
        <translation>{} 沒有地圖；請將它放回原處，或把 city.map 改為目前的位置</translation>
    </message>
    <message>
        <source>{}: the file is empty</source>
        <translation>{}：檔案是空的</translation>
    </message>
    <message>
        <source>{}: it is not a file that can be read</source>
        <translation>{}：這不是可讀取的檔案</translation>
    </message>
    <message>
        <source>{}: the file is cut short or damaged; download it again</source>
        <translation>{}：檔案不完整或已損毀；請重新下載</translation>
    </message>
    <message>
        <source>{}: the file is cut short, as its server gave up: {}</source>
        <translation>{}：伺服器中途放棄，檔案不完整：{}</translation>
    </message>
    <message>
        <source>{}: the map has no buildings</source>
        <translation>{}：地圖上沒有建築物</translation>
    </message>
    <message>
        <source>{}: the map has no buildings within the crop; widen city.longitudes and city.latitudes</source>
        <translation>{}：裁切範圍內沒有建築物；請放寬 city.longitudes 與 city.latitudes</translation>
    </message>
    <message>
        <source>the map has {} buildings, and the limit is {}</source>
        <translation>地圖有 {} 棟建築物，但上限是 {} 棟</translation>
    </message>
    <message>
        <source>the map has no roads that cars can drive round</source>
        <translation>地圖上沒有可供汽車繞行的道路</translation>
    </message>
    <message>
        <source>cars can drive on up to {} lanes, and the map has more</source>
        <translation>汽車最多可行駛 {} 條車道，而地圖超過此數</translation>
    </message>
    <message>
        <source>The map has no place of the kind &quot;{}&quot;, so there is nowhere for &quot;{}&quot;.</source>
        <translation>地圖上沒有「{}」類型的場所，所以無處可進行「{}」。</translation>
    </message>
    <message>
        <source>Places of the kind &quot;{}&quot; on the map: {}. Buildings that were given that use as well: {}.</source>
        <translation>地圖上「{}」類型的場所：{}。另外指派此用途的建築物：{}。</translation>
    </message>
    <message>
        <source>{} is in the way</source>
        <translation>被 {} 擋住</translation>
    </message>
    <message>
        <source>a footpath is in the way</source>
        <translation>被步道擋住</translation>
    </message>
    <message>
        <source>the city would have no pavement left</source>
        <translation>城市會完全沒有人行道</translation>
    </message>
    <message>
        <source>it would meet {} at less than 30°</source>
        <translation>與 {} 的交角會小於 30°</translation>
    </message>
    <message>
        <source>it would come too near {} without meeting it</source>
        <translation>會太靠近 {} 卻未相交</translation>
    </message>
    <message>
        <source>it would reach beyond the city&apos;s land</source>
        <translation>會超出城市的土地</translation>
    </message>
    <message>
        <source>a street must be at least {:.0f} m long</source>
        <translation>街道至少要 {:.0f} m 長</translation>
    </message>
    <message>
        <source>water is in the way</source>
        <translation>被水域擋住</translation>
    </message>
    <message>
        <source>rails are in the way</source>
        <translation>被鐵軌擋住</translation>
    </message>
    <message>
        <source>nobody walks on that footpath</source>
        <translation>沒有人走那條步道</translation>
    </message>
    <message>
        <source>it would cross {}; end it at the pavement, and add a crossing</source>
        <translation>會穿越 {}；請止於人行道，再新增穿越道</translation>
    </message>
    <message>
        <source>it would be on a bridge or in a tunnel</source>
        <translation>會位於橋上或隧道內</translation>
    </message>
    <message>
        <source>it would be too near the junction</source>
        <translation>會太靠近路口</translation>
    </message>
    <message>
        <source>{} has no pavement on one side there</source>
        <translation>{} 在該處有一側沒有人行道</translation>
    </message>
    <message>
        <source>one can walk there already</source>
        <translation>那裡已經可以步行</translation>
    </message>
    <message>
        <source>there is no footpath there</source>
        <translation>那裡沒有步道</translation>
    </message>
    <message>
        <source>a footpath must be at least {} m long</source>
        <translation>步道至少要 {} m 長</translation>
    </message>
    <message>
        <source>it would join no pavement or footpath</source>
        <translation>不會連到任何人行道或步道</translation>
    </message>
    <message>
        <source>there is no street there</source>
        <translation>那裡沒有街道</translation>
    </message>
    <message>
        <source>there is a zebra crossing there already</source>
        <translation>那裡已經有斑馬線</translation>
    </message>
    <message>
        <source>there is no crossing there</source>
        <translation>那裡沒有穿越道</translation>
    </message>
    <message>
        <source>nothing stands there</source>
        <translation>那裡沒有任何建物</translation>
    </message>
    <message>
        <source>there is no such unit there</source>
        <translation>那裡沒有這個單元</translation>
    </message>
    <message>
        <source>no {} stands there</source>
        <translation>那裡沒有 {}</translation>
    </message>
    <message>
        <source>a zone can be up to {} m a side</source>
        <translation>分區每邊最長 {} m</translation>
    </message>
    <message>
        <source>the zone holds no place, and no room for one beside a street</source>
        <translation>分區內沒有場所，街道旁也沒有空間可建</translation>
    </message>
    <message>
        <source>a tower&apos;s size follows from its floors</source>
        <translation>大樓的大小由樓層決定</translation>
    </message>
    <message>
        <source>a scenario can have {} edits</source>
        <translation>一個情境最多可有 {} 項編輯</translation>
    </message>
    <message>
        <source>there is no kind of place &quot;{}&quot;</source>
        <translation>沒有「{}」這種場所類型</translation>
    </message>
    <message>
        <source>each side must be from {} to {} m long</source>
        <translation>每邊長度必須介於 {} 到 {} m</translation>
    </message>
    <message>
        <source>no pavement passes within {} m of it</source>
        <translation>{} m 內沒有人行道經過</translation>
    </message>
    <message>
        <source>it would be within {:.0f} m of another junction, or of a street&apos;s end</source>
        <translation>與其他路口或街道盡頭的距離會不到 {:.0f} m</translation>
    </message>
    <message>
        <source>{} is there already</source>
        <translation>那裡已經有 {}</translation>
    </message>
    <message>
        <source>a street must run north and south, or east and west</source>
        <translation>街道必須是南北向或東西向</translation>
    </message>
    <message>
        <source>it must end in the middle of the street that it meets</source>
        <translation>必須止於相交街道的中線</translation>
    </message>
    <message>
        <source>nobody drives in this city; raise people.car_share</source>
        <translation>這座城市沒有人開車；請調高 people.car_share</translation>
    </message>
    <message>
        <source>&quot;to&quot; must lie further along the street than &quot;at&quot;</source>
        <translation>「to」在街道上的位置必須在「at」之後</translation>
    </message>
    <message>
        <source>there is no junction of three or more arms there</source>
        <translation>那裡沒有三岔以上的路口</translation>
    </message>
    <message>
        <source>city.edits: &quot;{}&quot; is kept but not made: {}</source>
        <translation>city.edits：「{}」已保留但未執行：{}</translation>
    </message>
    <message>
        <source>city.edits: places that no walk reaches ({}): {}{}</source>
        <translation>city.edits：步行無法抵達的場所（{}）：{}{}</translation>
    </message>
    <message>
        <source>--record: {} is not a saved run, and would be lost; name another file, ending in {}</source>
        <translation>--record：{} 不是已儲存的模擬，繼續會使它遺失；請指定其他以 {} 結尾的檔案</translation>
    </message>
    <message>
        <source>rules.text: the rules stopped, and the run went on without them: {}</source>
        <translation>rules.text：規則已停止，模擬在沒有規則的情況下繼續：{}</translation>
    </message>
    <message>
        <source>The six CSV files are in {}</source>
        <translation>六個 CSV 檔位於 {}</translation>
    </message>
    <message>
        <source>The run is saved as {}</source>
        <translation>模擬已儲存為 {}</translation>
    </message>
    <message>
        <source>{}: this is a saved run, not a scenario; &quot;resume&quot; goes on with it</source>
        <translation>{}：這是已儲存的模擬，不是情境；可用「resume」繼續</translation>
    </message>
    <message>
        <source>{}: this is a map, not a scenario; &quot;import&quot; makes one of it</source>
        <translation>{}：這是地圖，不是情境；可用「import」以它建立情境</translation>
    </message>
    <message>
        <source>--days: the run has already come to &quot;{}&quot;; use {} or more</source>
        <translation>--days：模擬已進行到「{}」；請用 {} 以上</translation>
    </message>
    <message>
        <source>this version does not repeat the last hours of {} exactly; it goes on from its own</source>
        <translation>此版本無法完全重現 {} 的最後幾小時；將從自己算出的結果繼續</translation>
    </message>
    <message>
        <source>--format: cannot be {}; {}</source>
        <translation>--format：不能是 {}；{}</translation>
    </message>
    <message>
        <source>--sample: cannot be {}; use a share above 0 and up to 1, such as 0.1</source>
        <translation>--sample：不能是 {}；請用大於 0 且不超過 1 的比例，例如 0.1</translation>
    </message>
    <message>
        <source>{}: cannot be {}; use degrees from {} to {}</source>
        <translation>{}：不能是 {}；請用 {} 到 {} 的度數</translation>
    </message>
    <message>
        <source>the period from &quot;{}&quot; to &quot;{}&quot; is empty; --from must come before --to</source>
        <translation>從「{}」到「{}」的時段是空的；--from 必須早於 --to</translation>
    </message>
    <message>
        <source>events.csv has {} rows, and Excel opens only the first {}</source>
        <translation>events.csv 有 {} 列，但 Excel 只能開啟前 {} 列</translation>
    </message>
    <message>
        <source>--excel and --semicolons are only for --format csv</source>
        <translation>--excel 與 --semicolons 只適用於 --format csv</translation>
    </message>
    <message>
        <source>--latitude and --longitude are for a generated city; a map has its own place</source>
        <translation>--latitude 與 --longitude 只適用於自動產生的城市；地圖有自己的位置</translation>
    </message>
    <message>
        <source>Wrote {} trips to {}: {}</source>
        <translation>已將 {} 個旅次寫入 {}：{}</translation>
    </message>
    <message>
        <source>The city lies at 0° N, 0° E; --latitude and --longitude move it</source>
        <translation>城市位於北緯 0°、東經 0°；可用 --latitude 與 --longitude 移動</translation>
    </message>
    <message>
        <source>--target: the scenario has no fit.target, so name a CSV file of shares by time of day</source>
        <translation>--target：情境沒有 fit.target，請指定記載各時間比例的 CSV 檔</translation>
    </message>
    <message>
        <source>--out: {} is not a scenario, and would be lost; name another file, ending in .toml</source>
        <translation>--out：{} 不是情境，繼續會使它遺失；請指定其他以 .toml 結尾的檔案</translation>
    </message>
    <message>
        <source>The example {}, fitted to a table of how people use their day.</source>
        <translation>範例 {}，已依人們一天時間運用的表格擬合。</translation>
    </message>
    <message>
        <source>interrupted; {} holds the best that had been found</source>
        <translation>已中斷；{} 存有目前找到的最佳結果</translation>
    </message>
    <message>
        <source>--out: {} is not a scenario&apos;s name; use one that ends in .toml</source>
        <translation>--out：{} 不是情境的檔名；請用以 .toml 結尾的名稱</translation>
    </message>
    <message>
        <source>the run was interrupted, and no file was written</source>
        <translation>模擬已中斷，未寫入任何檔案</translation>
    </message>
    <message>
        <source>there is no figure {}; the header of runs.csv names them</source>
        <translation>沒有指標 {}；指標名稱請見 runs.csv 的標題列</translation>
    </message>
    <message>
        <source>there is no figure {}; did you mean {}?</source>
        <translation>沒有指標 {}；您是指 {} 嗎？</translation>
    </message>
    <message>
        <source>{} of {} runs failed, and runs.csv gives each one&apos;s error. The first: {}</source>
        <translation>{1} 次模擬中有 {0} 次失敗，各次的錯誤請見 runs.csv。第一個是：{2}</translation>
    </message>
    <message>
        <source>interrupted after {} of {} runs; the same command goes on from there</source>
        <translation>完成 {}/{} 次模擬後中斷；執行相同指令即可繼續</translation>
    </message>
    <message>
        <source>is blank; name a node</source>
        <translation>是空白；請指定節點</translation>
    </message>
    <message>
        <source>{} is longer than the limit of {} bytes</source>
        <translation>{} 超過 {} 位元組的上限</translation>
    </message>
    <message>
        <source>cannot be {}; use a number from 0 to {}</source>
        <translation>不能是 {}；請用 0 到 {} 的數字</translation>
    </message>
    <message>
        <source>cannot be {}; use a number above 0, or remove the row to close the link</source>
        <translation>不能是 {}；請用大於 0 的數字，或移除此列以封閉該路段</translation>
    </message>
    <message>
        <source>is blank; write a number</source>
        <translation>是空白；請填入數字</translation>
    </message>
    <message>
        <source>unknown node {}; {}</source>
        <translation>未知的節點 {}；{}</translation>
    </message>
    <message>
        <source>if {} seems to have it, its letters are encoded differently: save both files as UTF-8, and copy the name from there</source>
        <translation>如果 {} 中看似有它，代表文字編碼不同：請將兩個檔案都存成 UTF-8，再從那裡複製名稱</translation>
    </message>
    <message>
        <source>no link of {} begins or ends there</source>
        <translation>{} 中沒有以該處為起點或終點的路段</translation>
    </message>
    <message>
        <source>{}:{}: the column {} is not read; did you mean {}?</source>
        <translation>{}:{}：未讀取 {} 欄；您是指 {} 嗎？</translation>
    </message>
    <message>
        <source>there are more links than the limit of {}</source>
        <translation>路段數超過上限 {}</translation>
    </message>
    <message>
        <source>{}: there are no rows below the header</source>
        <translation>{}：標題列下方沒有任何資料列</translation>
    </message>
    <message>
        <source>{}: {} and {} are taken as two nodes</source>
        <translation>{}：{} 與 {} 被視為兩個節點</translation>
    </message>
    <message>
        <source>there are more rows than the limit of {}</source>
        <translation>列數超過上限 {}</translation>
    </message>
    <message>
        <source>with all {} trips on it, the link&apos;s time would be too large to work with; raise its capacity or lower beta</source>
        <translation>若 {} 個旅次全走此路段，時間會大到無法計算；請調高容量或調低 beta</translation>
    </message>
    <message>
        <source>{}:{}: no other row of either file names {}, so no trip can use this link</source>
        <translation>{}:{}：兩個檔案的其他列都沒有提到 {}，所以沒有旅次能使用此路段</translation>
    </message>
    <message>
        <source> ({} pairs have none)</source>
        <translation> （有 {} 組起訖點沒有路線）</translation>
    </message>
    <message>
        <source>there is no route from {} to {}{}; each link of {} is one way</source>
        <translation>從 {} 到 {} 沒有路線{}；{} 的每個路段都是單向的</translation>
    </message>
    <message>
        <source>an edit changed the streets at &quot;{}&quot;, and MATSim takes one network; it is that of the period&apos;s start, and the plans go on to its end</source>
        <translation>有編輯在「{}」變更了街道，而 MATSim 只接受一個路網；將採用時段開始時的路網，計畫則持續到時段結束</translation>
    </message>
    <message>
        <source>an edit changed the roads at &quot;{}&quot;, and SUMO takes one network; later drives are left out</source>
        <translation>有編輯在「{}」變更了道路，而 SUMO 只接受一個路網；之後的開車旅次已略過</translation>
    </message>
    <message>
        <source>an edit changed the pavements at &quot;{}&quot;, and SUMO takes one network; later walks keep to the pavements of the period&apos;s start</source>
        <translation>有編輯在「{}」變更了人行道，而 SUMO 只接受一個路網；之後的步行仍沿用時段開始時的人行道</translation>
    </message>
    <message>
        <source>nowhere to go</source>
        <translation>無處可去</translation>
    </message>
    <message>
        <source>a long line, or no seat</source>
        <translation>排隊太久或沒座位</translation>
    </message>
    <message>
        <source>too many stairs</source>
        <translation>樓梯太多</translation>
    </message>
    <message>
        <source>a long wait for a lift</source>
        <translation>等電梯太久</translation>
    </message>
    <message>
        <source>a run-down place</source>
        <translation>場所破舊</translation>
    </message>
    <message>
        <source>{}: nobody lives in this city; raise people.count</source>
        <translation>{}：這座城市沒有居民；請調高 people.count</translation>
    </message>
    <message>
        <source>{}: there is no person {}; use a number from 0 to {}</source>
        <translation>{}：沒有編號 {} 的人；請用 0 到 {} 的數字</translation>
    </message>
    <message>
        <source>a part of the run holds values that cannot be right</source>
        <translation>模擬中有一部分含有不合理的值</translation>
    </message>
    <message>
        <source>{}: this is not a saved run. One is made by &quot;workaday-cli run --record&quot;, or by File ▸ Save the whole run</source>
        <translation>{}：這不是已儲存的模擬。請用「workaday-cli run --record」或「檔案 ▸ 儲存整個模擬」產生</translation>
    </message>
    <message>
        <source>{}: this is a database of another program, or a run whose first bytes are damaged</source>
        <translation>{}：這是其他程式的資料庫，或是開頭已損毀的模擬</translation>
    </message>
    <message>
        <source>{}: this run is in format {}, from a newer Workaday; this one reads format {}</source>
        <translation>{}：此模擬為格式 {}，來自較新的 Workaday；此版本讀取的是格式 {}</translation>
    </message>
    <message>
        <source>a row of its table &quot;{}&quot; is missing</source>
        <translation>資料表「{}」缺少一列</translation>
    </message>
    <message>
        <source>a row of its table &quot;{}&quot; fails its checksum</source>
        <translation>資料表「{}」有一列的總和檢查碼不符</translation>
    </message>
    <message>
        <source>{} is damaged, or has been changed since it was opened ({})</source>
        <translation>{} 已損毀，或在開啟後已被變更（{}）</translation>
    </message>
    <message>
        <source>{} is damaged or cut short ({}). It is whole up to &quot;{}&quot;, and has been opened that far.</source>
        <translation>{} 已損毀或不完整（{}）。到「{}」為止的內容完好，已開啟到該處。</translation>
    </message>
    <message>
        <source>{} was not written to its end. It has been opened up to its last checkpoint, &quot;{}&quot;.</source>
        <translation>{} 未寫入完畢。已開啟到最後一個檢查點「{}」。</translation>
    </message>
    <message>
        <source>{}: this run is damaged or cut short from its very start, and cannot be opened ({})</source>
        <translation>{}：此模擬從一開始就已損毀或不完整，無法開啟（{}）</translation>
    </message>
    <message>
        <source>use a time from &quot;{}&quot; to &quot;{}&quot;</source>
        <translation>請用「{}」到「{}」之間的時間</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is not a time as &quot;DAY HH:MM&quot;; {}</source>
        <translation>{}：「{}」不是「DAY HH:MM」格式的時間；{}</translation>
    </message>
    <message>
        <source>{}: &quot;{}&quot; is out of range; {}</source>
        <translation>{}：「{}」超出範圍；{}</translation>
    </message>
    <message>
        <source>there are more than {} predicates and actions</source>
        <translation>述詞與動作超過 {} 個</translation>
    </message>
    <message>
        <source>let a column tell some of them apart</source>
        <translation>請改用欄位來區分其中一些</translation>
    </message>
    <message>
        <source>{} gives a value, and is no condition</source>
        <translation>{} 會得出一個值，不是條件</translation>
    </message>
    <message>
        <source>compare it with something</source>
        <translation>請拿它與其他值比較</translation>
    </message>
    <message>
        <source>{} is a definition, and has no rows to fill or to watch</source>
        <translation>{} 是定義，沒有可填入或監看的列</translation>
    </message>
    <message>
        <source>make it a rule, by leaving &quot;define&quot; out</source>
        <translation>請去掉「define」，將它改為規則</translation>
    </message>
    <message>
        <source>no table or rule is called {}</source>
        <translation>沒有名為 {} 的資料表或規則</translation>
    </message>
    <message>
        <source>declare it, or write a rule for it</source>
        <translation>請宣告它，或為它寫一條規則</translation>
    </message>
    <message>
        <source>{} takes one argument, not {}</source>
        <translation>{} 需要一個引數，而非 {} 個</translation>
    </message>
    <message>
        <source>{} takes {} arguments, not {}</source>
        <translation>{} 需要 {} 個引數，而非 {} 個</translation>
    </message>
    <message>
        <source>write it with none</source>
        <translation>請不要加引數</translation>
    </message>
    <message>
        <source>write it as {}({})</source>
        <translation>請寫成 {}({})</translation>
    </message>
    <message>
        <source>this asks nothing</source>
        <translation>這沒有提出任何問題</translation>
    </message>
    <message>
        <source>end with conditions, such as: person(P), need(P, _, Level), Level &gt; 0.9</source>
        <translation>請以條件結尾，例如：person(P), need(P, _, Level), Level &gt; 0.9</translation>
    </message>
    <message>
        <source>a question cannot declare or change {}</source>
        <translation>問題不能宣告或變更 {}</translation>
    </message>
    <message>
        <source>write only conditions, or a plain rule with a new name</source>
        <translation>請只寫條件，或使用新名稱的一般規則</translation>
    </message>
    <message>
        <source>nothing reads {}, so its rules do nothing</source>
        <translation>沒有任何地方讀取 {}，所以它的規則沒有作用</translation>
    </message>
    <message>
        <source>did you mean {}? If not, declare it with &quot;derived&quot;</source>
        <translation>您是指 {} 嗎？若不是，請用「derived」宣告</translation>
    </message>
    <message>
        <source>{} is no value of type {}, in the column {}</source>
        <translation>{0} 不是 {1} 型別的值（位於 {2} 欄）</translation>
    </message>
    <message>
        <source>{} is no value of type {}, in the column {} ({})</source>
        <translation>{2} 欄中的 {0} 不是 {1} 型別的值（{3}）</translation>
    </message>
    <message>
        <source>its key is given two values, here and on line {}</source>
        <translation>它的鍵在此處與第 {} 行被給了兩個值</translation>
    </message>
    <message>
        <source>the scenario has no table {}</source>
        <translation>情境中沒有資料表 {}</translation>
    </message>
    <message>
        <source>add it, as [tables.{}] with a file or its rows</source>
        <translation>請以 [tables.{}] 新增，並附上檔案或資料列</translation>
    </message>
    <message>
        <source>{} has no columns to load</source>
        <translation>{} 沒有可載入的欄</translation>
    </message>
    <message>
        <source>name them as its CSV does, each with a type</source>
        <translation>請依 CSV 的欄名列出各欄，並註明型別</translation>
    </message>
    <message>
        <source>correct the CSV, or the columns that are declared here</source>
        <translation>請修正 CSV，或此處宣告的欄</translation>
    </message>
    <message>
        <source>the name {} is built in</source>
        <translation>{} 是內建名稱</translation>
    </message>
    <message>
        <source>the name {} is taken, on line {}</source>
        <translation>名稱 {} 已在第 {} 行使用</translation>
    </message>
    <message>
        <source>call this something else</source>
        <translation>請改用其他名稱</translation>
    </message>
    <message>
        <source>{} has more than {} columns</source>
        <translation>{} 超過 {} 欄</translation>
    </message>
    <message>
        <source>split it in two that share a key</source>
        <translation>請拆成兩個，並共用同一個鍵</translation>
    </message>
    <message>
        <source>{} already names a function</source>
        <translation>{} 已是函式的名稱</translation>
    </message>
    <message>
        <source>a definition&apos;s parameters must be different variables</source>
        <translation>定義的參數必須是不同的變數</translation>
    </message>
    <message>
        <source>write it as: define twice(N) = 2 * N.</source>
        <translation>請寫成：define twice(N) = 2 * N.</translation>
    </message>
    <message>
        <source>there is no type {}</source>
        <translation>沒有 {} 型別</translation>
    </message>
    <message>
        <source>this is not how many pass in a tick</source>
        <translation>這不是每週期可通過的數量</translation>
    </message>
    <message>
        <source>use a number or an option; 0 lets all through</source>
        <translation>請用數字或選項；0 表示全部通過</translation>
    </message>
    <message>
        <source>only a table or a derived predicate can have a key</source>
        <translation>只有資料表或衍生述詞才能有鍵</translation>
    </message>
    <message>
        <source>leave &quot;key&quot; out</source>
        <translation>請去掉「key」</translation>
    </message>
    <message>
        <source>only a table can be loaded</source>
        <translation>只有資料表才能載入</translation>
    </message>
    <message>
        <source>declare it with &quot;table&quot;</source>
        <translation>請用「table」宣告</translation>
    </message>
    <message>
        <source>{} is given to the rules, and they cannot change it</source>
        <translation>{} 是提供給規則的，規則不能變更它</translation>
    </message>
    <message>
        <source>if it is a condition of the rule before, put a comma in place of that full stop</source>
        <translation>如果它是前一條規則的條件，請把那個句點改成逗號</translation>
    </message>
    <message>
        <source>call this something else, or act through {}</source>
        <translation>請改用其他名稱，或透過 {} 來動作</translation>
    </message>
    <message>
        <source>{} cannot be changed in this way</source>
        <translation>{} 不能用這種方式變更</translation>
    </message>
    <message>
        <source>it is a table: begin the rule with add, set or remove</source>
        <translation>它是資料表：規則請以 add、set 或 remove 開頭</translation>
    </message>
    <message>
        <source>it is an event: begin the rule with raise</source>
        <translation>它是事件：規則請以 raise 開頭</translation>
    </message>
    <message>
        <source>it is a timer: begin the rule with start or stop</source>
        <translation>它是計時器：規則請以 start 或 stop 開頭</translation>
    </message>
    <message>
        <source>it is derived: leave &quot;{}&quot; out, or declare it as a table, an event or a timer</source>
        <translation>它是衍生的：請去掉「{}」，或將它宣告為資料表、事件或計時器</translation>
    </message>
    <message>
        <source>{} is not declared</source>
        <translation>{} 尚未宣告</translation>
    </message>
    <message>
        <source>declare it with its columns, as in: {} {}(who: person).</source>
        <translation>請連同各欄一起宣告，例如：{} {}(who: person).</translation>
    </message>
    <message>
        <source>&quot;for&quot; or &quot;by&quot; has no meaning here</source>
        <translation>「for」或「by」在此沒有意義</translation>
    </message>
    <message>
        <source>start takes &quot;for&quot; and seconds; tally takes &quot;for&quot; and a person, then &quot;by&quot; and an amount</source>
        <translation>start 後接「for」與秒數；tally 後接「for」與人，再接「by」與數量</translation>
    </message>
    <message>
        <source>{} has no key, so nothing says which row to replace</source>
        <translation>{} 沒有鍵，無從得知要取代哪一列</translation>
    </message>
    <message>
        <source>declare a column with &quot;key&quot;, or use add</source>
        <translation>請用「key」宣告一欄，或改用 add</translation>
    </message>
    <message>
        <source>name only what tells one count from another</source>
        <translation>請只寫出用來區分各項計數的內容</translation>
    </message>
    <message>
        <source>{} is a name, and no number</source>
        <translation>{} 是名稱，不是數字</translation>
    </message>
    <message>
        <source>best cannot pick a constant</source>
        <translation>best 不能挑選常數</translation>
    </message>
    <message>
        <source>pass a variable for {}</source>
        <translation>請為 {} 傳入變數</translation>
    </message>
    <message>
        <source>this rule has more than {} conditions, with its definitions written out</source>
        <translation>展開定義後，這條規則的條件超過 {} 個</translation>
    </message>
    <message>
        <source>give a part of it a rule of its own</source>
        <translation>請將其中一部分另寫成規則</translation>
    </message>
    <message>
        <source>the rules have more than {} conditions, with their definitions written out</source>
        <translation>展開定義後，所有規則的條件超過 {} 個</translation>
    </message>
    <message>
        <source>let a column tell similar rules apart, or make a definition a rule</source>
        <translation>請用欄位區分相似的規則，或將定義改為規則</translation>
    </message>
    <message>
        <source>this is a value, and no condition</source>
        <translation>這是值，不是條件</translation>
    </message>
    <message>
        <source>write a decimal with a point, as in 0.5, and no commas in a number</source>
        <translation>小數請用小數點，例如 0.5，且數字中不要有逗號</translation>
    </message>
    <message>
        <source>compare it with something; a table&apos;s name begins with a small letter</source>
        <translation>請拿它與其他值比較；資料表名稱以小寫字母開頭</translation>
    </message>
    <message>
        <source>the record does not hold what {} was a tick earlier</source>
        <translation>紀錄中沒有 {} 在上個週期的內容</translation>
    </message>
    <message>
        <source>a question can use began and ended only where the rules do</source>
        <translation>問題只能在規則也用到 began 與 ended 的地方使用它們</translation>
    </message>
    <message>
        <source>this rule has more than {} terms, with its definitions written out</source>
        <translation>展開定義後，這條規則超過 {} 項</translation>
    </message>
    <message>
        <source>give a part of it a variable or a rule of its own</source>
        <translation>請將其中一部分改用變數，或另寫成規則</translation>
    </message>
    <message>
        <source>the rules have more than {} terms, with their definitions written out</source>
        <translation>展開定義後，所有規則超過 {} 項</translation>
    </message>
    <message>
        <source>A number from 0 up to 1 that depends on the seed and the keys alone.</source>
        <translation>0 以上、小於 1 的數，只取決於種子與各個鍵。</translation>
    </message>
    <message>
        <source>The number that a person, a place or the like goes by.</source>
        <translation>人、場所等的編號。</translation>
    </message>
    <message>
        <source>The lesser.</source>
        <translation>較小者。</translation>
    </message>
    <message>
        <source>The greater.</source>
        <translation>較大者。</translation>
    </message>
    <message>
        <source>What is left of A after dividing by B, with the sign of B.</source>
        <translation>A 除以 B 的餘數，正負號與 B 相同。</translation>
    </message>
    <message>
        <source>A to the power B, which must be whole if A is negative.</source>
        <translation>A 的 B 次方；A 為負數時，B 必須是整數。</translation>
    </message>
    <message>
        <source>Without its sign.</source>
        <translation>絕對值。</translation>
    </message>
    <message>
        <source>The square root.</source>
        <translation>平方根。</translation>
    </message>
    <message>
        <source>Rounded down.</source>
        <translation>向下取整。</translation>
    </message>
    <message>
        <source>Rounded up.</source>
        <translation>向上取整。</translation>
    </message>
    <message>
        <source>The nearest whole number; a half goes up.</source>
        <translation>最接近的整數；恰為一半時向上取整。</translation>
    </message>
    <message>
        <source>e to the power A.</source>
        <translation>e 的 A 次方。</translation>
    </message>
    <message>
        <source>The natural logarithm.</source>
        <translation>自然對數。</translation>
    </message>
    <message>
        <source>{} is a condition, and gives no value</source>
        <translation>{} 是條件，不會得出值</translation>
    </message>
    <message>
        <source>write it as a condition of its own, with a variable for what you want</source>
        <translation>請將它寫成獨立的條件，並用變數取得所需的值</translation>
    </message>
    <message>
        <source>{} is a name, and no function</source>
        <translation>{} 是名稱，不是函式</translation>
    </message>
    <message>
        <source>no function is called {}</source>
        <translation>沒有名為 {} 的函式</translation>
    </message>
    <message>
        <source>it takes braces, as in count{{person(_)}}</source>
        <translation>它要用大括號，例如 count{{person(_)}}</translation>
    </message>
    <message>
        <source>define it, as in: define twice(N) = 2 * N.</source>
        <translation>請先定義，例如：define twice(N) = 2 * N.</translation>
    </message>
    <message>
        <source>{} is given the wrong number of arguments</source>
        <translation>{} 的引數個數不對</translation>
    </message>
    <message>
        <source>the definition of {} uses itself</source>
        <translation>{} 的定義用到了自己</translation>
    </message>
    <message>
        <source>definitions are nested more than {} deep</source>
        <translation>定義的巢狀層數超過 {} 層</translation>
    </message>
    <message>
        <source>{} is unbound: nothing says what values it takes</source>
        <translation>{} 未繫結：無從得知它可取哪些值</translation>
    </message>
    <message>
        <source>_ can stand only for a column of a table that is read</source>
        <translation>_ 只能代表所讀取資料表的某一欄</translation>
    </message>
    <message>
        <source>add a table that holds it outside any &quot;not&quot; or braces, or {} = a value; or check its spelling</source>
        <translation>請在「not」與大括號之外加入含有它的資料表，或寫 {} = 某個值；也請檢查拼字</translation>
    </message>
    <message>
        <source>a value in this rule is unbound</source>
        <translation>這條規則中有未繫結的值</translation>
    </message>
    <message>
        <source>add a table that holds it</source>
        <translation>請加入含有它的資料表</translation>
    </message>
    <message>
        <source>this message cannot hold that value of type {}</source>
        <translation>此訊息無法容納這個 {} 型別的值</translation>
    </message>
    <message>
        <source>a message holds at most one each of type {}</source>
        <translation>一則訊息中，{} 型別的值最多各一個</translation>
    </message>
    <message>
        <source>a table&apos;s facts must be plain constants</source>
        <translation>資料表的事實必須是單純的常數</translation>
    </message>
    <message>
        <source>to work its rows out, begin the rule with add</source>
        <translation>若要計算出各列，規則請以 add 開頭</translation>
    </message>
    <message>
        <source>{} needs all of {}, which depends on it in turn</source>
        <translation>{} 需要完整的 {}，但後者又反過來依賴它</translation>
    </message>
    <message>
        <source>{} depends on its own negation, or on a count or choice of its own rows</source>
        <translation>{} 依賴自身的否定，或自身各列的計數或挑選</translation>
    </message>
    <message>
        <source>{} depends on a negation, count or choice of {}, which depends on it in turn</source>
        <translation>{} 依賴 {} 的否定、計數或挑選，但後者又反過來依賴它</translation>
    </message>
    <message>
        <source>recursion cannot pass through these; keep a part of it in a table, for the next tick</source>
        <translation>遞迴不能經過這些運算；請將一部分存入資料表，留待下個週期</translation>
    </message>
    <message>
        <source>this is of type {}, where type {} is needed</source>
        <translation>這是 {} 型別，但此處需要 {} 型別</translation>
    </message>
    <message>
        <source>number(…) gives the number that it goes by</source>
        <translation>number(…) 可取得它的編號</translation>
    </message>
    <message>
        <source>check the order of the arguments, and that no variable has two meanings</source>
        <translation>請檢查引數的順序，並確認沒有變數身兼兩種意義</translation>
    </message>
    <message>
        <source>for how great it is, write {}({})</source>
        <translation>若要取得它的大小，請寫 {}({})</translation>
    </message>
    <message>
        <source>{} could be of type {}</source>
        <translation>{} 可能是 {} 型別</translation>
    </message>
    <message>
        <source>declare the predicate that holds it, as in: derived liked(what: {}).</source>
        <translation>請宣告含有它的述詞，例如：derived liked(what: {}).</translation>
    </message>
    <message>
        <source>nothing is called {}</source>
        <translation>沒有任何東西名為 {}</translation>
    </message>
    <message>
        <source>a variable begins with a capital, and a text is in quotes</source>
        <translation>變數以大寫字母開頭，文字則要加引號</translation>
    </message>
    <message>
        <source>{} is no value of type {}</source>
        <translation>{} 不是 {} 型別的值</translation>
    </message>
    <message>
        <source>put a text in quotes</source>
        <translation>文字請加上引號</translation>
    </message>
    <message>
        <source>use a variable, which begins with a capital, or the number that it goes by</source>
        <translation>請用變數（以大寫字母開頭）或它的編號</translation>
    </message>
    <message>
        <source>use a number, or a variable, which begins with a capital</source>
        <translation>請用數字或變數（以大寫字母開頭）</translation>
    </message>
    <message>
        <source>line {}, column {}: {}; {}</source>
        <translation>第 {} 行第 {} 欄：{}；{}</translation>
    </message>
    <message>
        <source>a key is given two values: {} and {}</source>
        <translation>同一個鍵被給了兩個值：{} 與 {}</translation>
    </message>
    <message>
        <source>give it one: choose with best, and use set to replace a row</source>
        <translation>請只給一個：用 best 挑選，並用 set 取代該列</translation>
    </message>
    <message>
        <source>give it one: choose with best, or let the rules exclude each other</source>
        <translation>請只給一個：用 best 挑選，或讓規則彼此互斥</translation>
    </message>
    <message>
        <source>a rule cannot begin like this</source>
        <translation>規則不能這樣開頭</translation>
    </message>
    <message>
        <source>begin with a name in lower case, as in: tired(P) if person(P).</source>
        <translation>請以小寫名稱開頭，例如：tired(P) if person(P).</translation>
    </message>
    <message>
        <source>a value is missing here</source>
        <translation>這裡缺少值</translation>
    </message>
    <message>
        <source>write a number, a name, a Variable or a text in straight double quotes</source>
        <translation>請寫數字、名稱、變數（大寫開頭），或以半形直雙引號括住的文字</translation>
    </message>
    <message>
        <source>a condition is missing here</source>
        <translation>這裡缺少條件</translation>
    </message>
    <message>
        <source>write one such as person(P) or N &gt; 3, or take away the comma before</source>
        <translation>請寫出 person(P) 或 N &gt; 3 之類的條件，或刪除前面的逗號</translation>
    </message>
    <message>
        <source>a name is missing here</source>
        <translation>這裡缺少名稱</translation>
    </message>
    <message>
        <source>names begin with a small letter</source>
        <translation>名稱以小寫字母開頭</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing here</source>
        <translation>這裡缺少逗號或右括號</translation>
    </message>
    <message>
        <source>add , or )</source>
        <translation>請加上 , 或 )</translation>
    </message>
    <message>
        <source>a comma or a closing brace is missing here</source>
        <translation>這裡缺少逗號或右大括號</translation>
    </message>
    <message>
        <source>add , or }}</source>
        <translation>請加上 , 或 }}</translation>
    </message>
    <message>
        <source>this text has no closing quote</source>
        <translation>這段文字缺少結尾引號</translation>
    </message>
    <message>
        <source>end it with &quot; on the same line</source>
        <translation>請在同一行以 &quot; 結束</translation>
    </message>
    <message>
        <source>a comma or a full stop is missing here</source>
        <translation>這裡缺少逗號或句點</translation>
    </message>
    <message>
        <source>put commas between conditions, and a full stop at the end of each rule</source>
        <translation>條件之間請加半形逗號，每條規則結尾請加半形句點</translation>
    </message>
    <message>
        <source>&quot;where&quot; is missing here</source>
        <translation>這裡缺少「where」</translation>
    </message>
    <message>
        <source>write it as: sum{{Price where cost(_, Price)}}</source>
        <translation>請寫成：sum{{Price where cost(_, Price)}}</translation>
    </message>
    <message>
        <source>best takes variables, and then &quot;by&quot; and a score</source>
        <translation>best 後接變數，再接「by」與分數</translation>
    </message>
    <message>
        <source>write it as: best{{S by -Price where cost(S, Price)}}</source>
        <translation>請寫成：best{{S by -Price where cost(S, Price)}}</translation>
    </message>
    <message>
        <source>this definition has no meaning</source>
        <translation>這個定義沒有內容</translation>
    </message>
    <message>
        <source>go on with = and a value, or with if and conditions</source>
        <translation>請接著寫 = 與值，或 if 與條件</translation>
    </message>
    <message>
        <source>a queue must say how many pass in a tick</source>
        <translation>佇列必須指明每週期可通過多少個</translation>
    </message>
    <message>
        <source>write it as: queue turn(who: person) 10 per tick.</source>
        <translation>請寫成：queue turn(who: person) 10 per tick.</translation>
    </message>
    <message>
        <source>a table can come only from the scenario&apos;s own table of that name</source>
        <translation>資料表只能來自情境中的同名資料表</translation>
    </message>
    <message>
        <source>write: from csv</source>
        <translation>請寫：from csv</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translation>這個數字超出範圍</translation>
    </message>
    <message>
        <source>keep it between 1e-300 and 1e300</source>
        <translation>請保持在 1e-300 與 1e300 之間</translation>
    </message>
    <message>
        <source>more than {} signs follow each other</source>
        <translation>連續的符號超過 {} 個</translation>
    </message>
    <message>
        <source>conditions are not joined like this</source>
        <translation>條件不能這樣連接</translation>
    </message>
    <message>
        <source>put a comma between them</source>
        <translation>請在中間加上半形逗號</translation>
    </message>
    <message>
        <source>a rule has no &quot;or&quot;</source>
        <translation>規則中沒有「or」</translation>
    </message>
    <message>
        <source>write one rule for each case, all with the same head</source>
        <translation>請為每種情況各寫一條規則，並使用相同的規則頭</translation>
    </message>
    <message>
        <source>a semicolon has no meaning here</source>
        <translation>分號在此沒有意義</translation>
    </message>
    <message>
        <source>end a rule with a full stop; for &quot;or&quot;, write one rule for each case</source>
        <translation>規則請以半形句點結尾；要表示「或」，請為每種情況各寫一條規則</translation>
    </message>
    <message>
        <source>this is the wrong kind of quote</source>
        <translation>引號的種類不對</translation>
    </message>
    <message>
        <source>put a text in straight double quotes: &quot;like this&quot;</source>
        <translation>文字請用半形直雙引號括住：&quot;像這樣&quot;</translation>
    </message>
    <message>
        <source>a comment does not begin like this</source>
        <translation>註解不能這樣開頭</translation>
    </message>
    <message>
        <source>begin it with #</source>
        <translation>請以 # 開頭</translation>
    </message>
    <message>
        <source>% has no meaning</source>
        <translation>% 沒有意義</translation>
    </message>
    <message>
        <source>write 0.5 for 50 %, mod(A, B) for a remainder, and # before a comment</source>
        <translation>50 % 請寫 0.5，餘數請寫 mod(A, B)，註解前請加 #</translation>
    </message>
    <message>
        <source>a power is not written like this</source>
        <translation>次方不是這樣寫</translation>
    </message>
    <message>
        <source>write pow(A, B)</source>
        <translation>請寫 pow(A, B)</translation>
    </message>
    <message>
        <source>this is no comparison</source>
        <translation>這不是比較運算</translation>
    </message>
    <message>
        <source>use =, !=, &lt;, &lt;=, &gt; or &gt;=</source>
        <translation>請用 =、!=、&lt;、&lt;=、&gt; 或 &gt;=</translation>
    </message>
    <message>
        <source>this is not the plain sign</source>
        <translation>這不是一般的運算符號</translation>
    </message>
    <message>
        <source>type -, * or /</source>
        <translation>請輸入半形的 -、* 或 /</translation>
    </message>
    <message>
        <source>a rule is not put together like this</source>
        <translation>規則的結構不是這樣</translation>
    </message>
    <message>
        <source>write its head, then if, then its conditions: tired(P) if person(P).</source>
        <translation>請依序寫規則頭、if 與條件：tired(P) if person(P).</translation>
    </message>
    <message>
        <source>a condition is not denied like this</source>
        <translation>條件不是這樣否定</translation>
    </message>
    <message>
        <source>write not before it</source>
        <translation>請在前面寫 not</translation>
    </message>
    <message>
        <source>there are no lists</source>
        <translation>不支援串列</translation>
    </message>
    <message>
        <source>write a fact for each value, and use round brackets for arguments</source>
        <translation>請為每個值各寫一項事實，引數則用小括號</translation>
    </message>
    <message>
        <source>plain words cannot be understood</source>
        <translation>無法理解自然語言</translation>
    </message>
    <message>
        <source>write conditions, such as: person(P), not at(P, _)</source>
        <translation>請寫成條件，例如：person(P), not at(P, _)</translation>
    </message>
    <message>
        <source>{} is read as a variable</source>
        <translation>{} 被當成變數</translation>
    </message>
    <message>
        <source>write {}</source>
        <translation>請寫 {}</translation>
    </message>
    <message>
        <source>this rule has no head</source>
        <translation>這條規則沒有規則頭</translation>
    </message>
    <message>
        <source>count takes only conditions</source>
        <translation>count 只接受條件</translation>
    </message>
    <message>
        <source>write it as: count{{at(_, Place)}}</source>
        <translation>請寫成：count{{at(_, Place)}}</translation>
    </message>
    <message>
        <source>&quot;{}&quot; comes too late</source>
        <translation>「{}」的位置太後面</translation>
    </message>
    <message>
        <source>put it before if, as in: start rest(P) for 60 if person(P).</source>
        <translation>請放在 if 之前，例如：start rest(P) for 60 if person(P).</translation>
    </message>
    <message>
        <source>round brackets do not group conditions</source>
        <translation>小括號不能用來組合條件</translation>
    </message>
    <message>
        <source>use braces: not {{at(P, Place), open(Place)}}</source>
        <translation>請用大括號：not {{at(P, Place), open(Place)}}</translation>
    </message>
    <message>
        <source>a name cannot have a hyphen</source>
        <translation>名稱不能有連字號</translation>
    </message>
    <message>
        <source>use _ in its place</source>
        <translation>請改用 _</translation>
    </message>
    <message>
        <source>a time is not written like this</source>
        <translation>時間不是這樣寫</translation>
    </message>
    <message>
        <source>compare hour with 10.5, or write clock(_, 10, 30)</source>
        <translation>請拿 hour 與 10.5 比較，或寫 clock(_, 10, 30)</translation>
    </message>
    <message>
        <source>a sign is missing between {} and {}</source>
        <translation>{} 與 {} 之間缺少運算符號</translation>
    </message>
    <message>
        <source>times are in seconds; multiply with *, as in 10 * minutes</source>
        <translation>時間以秒為單位；請用 * 相乘，例如 10 * minutes</translation>
    </message>
    <message>
        <source>a number cannot begin with a point</source>
        <translation>數字不能以小數點開頭</translation>
    </message>
    <message>
        <source>put 0 before it</source>
        <translation>請在前面加 0</translation>
    </message>
    <message>
        <source>comparisons cannot be chained</source>
        <translation>比較不能連寫</translation>
    </message>
    <message>
        <source>write two conditions: 1 &lt; N, N &lt; 5</source>
        <translation>請寫成兩個條件：1 &lt; N, N &lt; 5</translation>
    </message>
    <message>
        <source>the rules are longer than {} bytes</source>
        <translation>規則長度超過 {} 位元組</translation>
    </message>
    <message>
        <source>move their facts to a CSV table</source>
        <translation>請將其中的事實移到 CSV 資料表</translation>
    </message>
    <message>
        <source>this is not UTF-8</source>
        <translation>這不是 UTF-8</translation>
    </message>
    <message>
        <source>type it again</source>
        <translation>請重新輸入</translation>
    </message>
    <message>
        <source>brackets are nested more than {} deep</source>
        <translation>括號的巢狀層數超過 {} 層</translation>
    </message>
    <message>
        <source>{} has grown past {} rows</source>
        <translation>{} 已超過 {} 列</translation>
    </message>
    <message>
        <source>add a condition that bounds it, or remove old rows</source>
        <translation>請加上限制它的條件，或移除舊的列</translation>
    </message>
    <message>
        <source>{} has not settled after {} rounds</source>
        <translation>{} 經過 {} 回合仍未收斂</translation>
    </message>
    <message>
        <source>add a condition that bounds it</source>
        <translation>請加上限制它的條件</translation>
    </message>
    <message>
        <source>{} tries more than {} combinations in one tick</source>
        <translation>{} 在一個週期內嘗試超過 {} 種組合</translation>
    </message>
    <message>
        <source>link its conditions by their variables, or let a queue spread the work over several ticks</source>
        <translation>請用變數串連各條件，或用佇列將工作分散到多個週期</translation>
    </message>
    <message>
        <source>a name lacks its closing quote</source>
        <translation>有名稱缺少結尾引號</translation>
    </message>
    <message>
        <source>after &quot;{}&quot; give a number from {} to {}</source>
        <translation>「{}」之後請接 {} 到 {} 的數字</translation>
    </message>
    <message>
        <source>after &quot;{}&quot; give a whole number from 0 to {}</source>
        <translation>「{}」之後請接 0 到 {} 的整數</translation>
    </message>
    <message>
        <source>after &quot;{}&quot; give two numbers, as in &quot;{} {}&quot;</source>
        <translation>「{}」之後請接兩個數字，例如「{} {}」</translation>
    </message>
    <message>
        <source>there is no edit &quot;{}&quot;; {}</source>
        <translation>沒有「{}」這種編輯；{}</translation>
    </message>
    <message>
        <source>give two different hours; &quot;hours 0-24&quot; is always open</source>
        <translation>請給兩個不同的鐘點；「hours 0-24」表示全天開放</translation>
    </message>
    <message>
        <source>{}; write it as &quot;{} {}&quot;</source>
        <translation>{}；請寫成「{} {}」</translation>
    </message>
    <message>
        <source>&quot;{}&quot; has no place there</source>
        <translation>「{}」不該出現在那裡</translation>
    </message>
    <message>
        <source>it names no kind of place</source>
        <translation>未指定場所類型</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is missing</source>
        <translation>缺少「{}」</translation>
    </message>
    <message>
        <source>new grounds need both &quot;from&quot; and &quot;to&quot;</source>
        <translation>新的用地需要同時有「from」與「to」</translation>
    </message>
    <message>
        <source>it changes nothing</source>
        <translation>沒有改變任何東西</translation>
    </message>
    <message>
        <source>it would end before it began; make &quot;until&quot; later than &quot;since&quot;</source>
        <translation>結束會早於開始；請讓「until」晚於「since」</translation>
    </message>
    <message>
        <source>edit {}, &quot;{}&quot;: {}</source>
        <translation>第 {} 項編輯「{}」：{}</translation>
    </message>
    <message>
        <source>min</source>
        <translation>分鐘</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>How many at once can do what it offers; 0 for any number. Lowering it turns nobody out.</source>
        <translation>可同時進行其活動的人數；0 表示不限。調低不會把人趕走。</translation>
    </message>
    <message>
        <source>Longest line</source>
        <translation>排隊上限</translation>
    </message>
    <message>
        <source>People balk at a line of this many. At 0 nobody waits.</source>
        <translation>隊伍達到此人數，其他人就不願再排。設為 0 則沒有人等候。</translation>
    </message>
    <message>
        <source>Takes reservations</source>
        <translation>接受訂位</translation>
    </message>
    <message>
        <source>Someone who sets off for it has a seat kept for them, if one is free.</source>
        <translation>有人出發前往時，若有空位就為其保留。</translation>
    </message>
    <message>
        <source>Service time</source>
        <translation>服務時間</translation>
    </message>
    <message>
        <source>How long a customer keeps a seat; 0 for as long as they like.</source>
        <translation>顧客占用座位的時間；0 表示想待多久都可以。</translation>
    </message>
    <message>
        <source>Service times are</source>
        <translation>服務時間分布</translation>
    </message>
    <message>
        <source>fixed: all the same. random: exponential, with the service time as their mean.</source>
        <translation>固定：全部相同。隨機：呈指數分布，平均值為服務時間。</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>價格</translation>
    </message>
    <message>
        <source>What a customer pays for a visit.</source>
        <translation>顧客每次造訪支付的金額。</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租金</translation>
    </message>
    <message>
        <source>What its tenant pays each midnight. A home pays while someone lives there.</source>
        <translation>租戶每天午夜支付的金額。住家有人住時才付。</translation>
    </message>
    <message>
        <source>a day</source>
        <translation>/天</translation>
    </message>
    <message>
        <source>Closes after</source>
        <translation>歇業期限</translation>
    </message>
    <message>
        <source>A public place closes after this many days without a customer; 0 for never.</source>
        <translation>公共場所連續這麼多天沒有顧客就歇業；0 表示永不。</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>耗損</translation>
    </message>
    <message>
        <source>What each visit adds to its wear, which runs from 0 to 1.</source>
        <translation>每次造訪增加的耗損；耗損介於 0 到 1。</translation>
    </message>
    <message>
        <source>a visit</source>
        <translation>/次</translation>
    </message>
    <message>
        <source>Ask for repair at</source>
        <translation>報修門檻</translation>
    </message>
    <message>
        <source>The wear at which a place sends a repair request.</source>
        <translation>耗損達到此值時，場所會報修。</translation>
    </message>
    <message>
        <source>Run down at</source>
        <translation>破舊門檻</translation>
    </message>
    <message>
        <source>The wear at which a place upsets those who work or live there.</source>
        <translation>耗損達到此值時，場所會讓在此工作或居住的人不滿。</translation>
    </message>
    <message>
        <source>Vacant for</source>
        <translation>空置時間</translation>
    </message>
    <message>
        <source>How long it takes to find a new tenant for a place, or a newcomer for someone who has moved out.</source>
        <translation>場所找到新租戶，或有人遷出後出現新居民所需的時間。</translation>
    </message>
    <message>
        <source>Switched on</source>
        <translation>啟用</translation>
    </message>
    <message>
        <source>Whether people mind what goes wrong. Happiness starts at 1, and each cause takes its weight off.</source>
        <translation>人們是否在意不順心的事。幸福度從 1 開始，每項原因會依其權重扣除。</translation>
    </message>
    <message>
        <source>Nowhere to go</source>
        <translation>無處可去</translation>
    </message>
    <message>
        <source>Finding no place to eat, or for whatever else they set out to do.</source>
        <translation>找不到地方用餐，或做其他想做的事。</translation>
    </message>
    <message>
        <source>A long line</source>
        <translation>排隊太久</translation>
    </message>
    <message>
        <source>Getting no seat, or waiting too long for one.</source>
        <translation>沒有座位，或等座位等太久。</translation>
    </message>
    <message>
        <source>A line is long after</source>
        <translation>可容忍的排隊時間</translation>
    </message>
    <message>
        <source>The wait for a seat that nobody minds.</source>
        <translation>沒有人會在意的候位時間。</translation>
    </message>
    <message>
        <source>Too many stairs</source>
        <translation>樓梯太多</translation>
    </message>
    <message>
        <source>Each floor of stairs, up or down, past those that nobody minds.</source>
        <translation>超出可容忍範圍後，每上下一層樓梯。</translation>
    </message>
    <message>
        <source>a floor</source>
        <translation>/層</translation>
    </message>
    <message>
        <source>Stairs are many after</source>
        <translation>可容忍的樓梯層數</translation>
    </message>
    <message>
        <source>The stairs in one go that nobody minds.</source>
        <translation>一次走完也沒有人會在意的樓梯層數。</translation>
    </message>
    <message>
        <source>floors</source>
        <translation>層</translation>
    </message>
    <message>
        <source>A long wait for a lift</source>
        <translation>等電梯太久</translation>
    </message>
    <message>
        <source>Each minute of waiting for a lift past those that nobody minds.</source>
        <translation>超出可容忍範圍後，每多等一分鐘電梯。</translation>
    </message>
    <message>
        <source>a minute</source>
        <translation>/分鐘</translation>
    </message>
    <message>
        <source>A lift is late after</source>
        <translation>可容忍的候梯時間</translation>
    </message>
    <message>
        <source>The wait for a lift that nobody minds.</source>
        <translation>沒有人會在意的候梯時間。</translation>
    </message>
    <message>
        <source>A run-down place</source>
        <translation>場所破舊</translation>
    </message>
    <message>
        <source>Each time that someone settles down at their workplace or home while it is run down.</source>
        <translation>每次在破舊的工作地點或住家待下來。</translation>
    </message>
    <message>
        <source>Recovery</source>
        <translation>恢復</translation>
    </message>
    <message>
        <source>What a day on which nothing upsets them gives back.</source>
        <translation>一整天都沒有不滿時恢復的量。</translation>
    </message>
    <message>
        <source>Unhappy below</source>
        <translation>不快樂門檻</translation>
    </message>
    <message>
        <source>The happiness under which someone counts as unhappy.</source>
        <translation>幸福度低於此值就算不快樂。</translation>
    </message>
    <message>
        <source>Leave after</source>
        <translation>遷出期限</translation>
    </message>
    <message>
        <source>A resident moves out after this many unhappy midnights in a row, and so does a workplace whose workers are unhappy on average; 0 for never.</source>
        <translation>居民連續這麼多個午夜都不快樂就會遷出；員工平均而言不快樂的辦公室也一樣。0 表示永不。</translation>
    </message>
    <message>
        <source>per hour</source>
        <translation>/小時</translation>
    </message>
    <message>
        <source>o&apos;clock</source>
        <translation>點</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>A need that is switched off rests at 0, and nobody acts on it.</source>
        <translation>停用的需求會停在 0，沒有人會為它行動。</translation>
    </message>
    <message>
        <source>Relieved by</source>
        <translation>緩解活動</translation>
    </message>
    <message>
        <source>Its own activity. Others can relieve or worsen it too.</source>
        <translation>它專屬的活動。其他活動也可能緩解或加劇它。</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增長</translation>
    </message>
    <message>
        <source>How fast it grows, also while it is being relieved.</source>
        <translation>增長的速率；緩解期間也會持續增長。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>門檻</translation>
    </message>
    <message>
        <source>The level past which its activity is on offer.</source>
        <translation>超過此值後，它的活動才可選。</translation>
    </message>
    <message>
        <source>Relief</source>
        <translation>緩解</translation>
    </message>
    <message>
        <source>How fast its own activity brings it down.</source>
        <translation>專屬活動使它下降的速率。</translation>
    </message>
    <message>
        <source>Grows between</source>
        <translation>增長時段</translation>
    </message>
    <message>
        <source>The part of the day in which it grows.</source>
        <translation>一天之中它會增長的時段。</translation>
    </message>
    <message>
        <source>Body clock</source>
        <translation>生理時鐘</translation>
    </message>
    <message>
        <source>Growth is multiplied by 1 − this × the sun&apos;s height, so a positive value speeds it at night.</source>
        <translation>增長會乘以（1 − 此值 × 太陽高度），所以正值會讓夜間增長加快。</translation>
    </message>
    <message>
        <source>Growth over the day</source>
        <translation>全日增長曲線</translation>
    </message>
    <message>
        <source>What growth is multiplied by at each hour.</source>
        <translation>各鐘點的增長倍率。</translation>
    </message>
    <message>
        <source>Threshold over the day</source>
        <translation>全日門檻曲線</translation>
    </message>
    <message>
        <source>What the threshold is multiplied by at each hour.</source>
        <translation>各鐘點的門檻倍率。</translation>
    </message>
    <message>
        <source>Starts between</source>
        <translation>初始範圍</translation>
    </message>
    <message>
        <source>The range from which each person&apos;s first level is drawn.</source>
        <translation>每個人的初始值從此範圍抽出。</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色彩</translation>
    </message>
    <message>
        <source>Its colour in the view, the table and the charts. Empty picks one.</source>
        <translation>它在畫面、表格與圖表中的色彩。留空則自動挑選。</translation>
    </message>
    <message>
        <source>Set off to …</source>
        <translation>出發去…</translation>
    </message>
    <message>
        <source>Completes &quot;set off to …&quot;. Empty uses its name.</source>
        <translation>接在「出發去…」之後的文字。留空則使用名稱。</translation>
    </message>
    <message>
        <source>Started …</source>
        <translation>開始…</translation>
    </message>
    <message>
        <source>Completes &quot;started …&quot;. Empty uses its name.</source>
        <translation>接在「開始…」之後的文字。留空則使用名稱。</translation>
    </message>
    <message>
        <source>Asleep</source>
        <translation>睡眠中</translation>
    </message>
    <message>
        <source>People who do it leave the lights off.</source>
        <translation>進行此活動的人不會開燈。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>What its appeal is multiplied by in a score.</source>
        <translation>評分時，它的吸引力所乘的倍率。</translation>
    </message>
    <message>
        <source>Also relieves (+) or worsens (−)</source>
        <translation>也會緩解（+）或加劇（−）</translation>
    </message>
    <message>
        <source>How fast it brings a need down, on top of that need&apos;s own relief. A negative rate worsens it.</source>
        <translation>在需求本身的緩解之外，使該需求下降的速率。負值會使它加劇。</translation>
    </message>
    <message>
        <source>Offers</source>
        <translation>提供</translation>
    </message>
    <message>
        <source>What people chiefly do there.</source>
        <translation>人們在那裡主要做的事。</translation>
    </message>
    <message>
        <source>Also offers</source>
        <translation>也提供</translation>
    </message>
    <message>
        <source>What else people can do there.</source>
        <translation>人們在那裡還能做的事。</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>開放</translation>
    </message>
    <message>
        <source>Its opening hours. People set off only if it will be open when they arrive, and stop when it closes.</source>
        <translation>開放時間。抵達時有開放，人們才會出發；關閉時就會停止。</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Anyone may use a public place. Each person has one home and one workplace, and uses no other. At a gate, such as a station, people are out of the city.</source>
        <translation>公共場所人人可用。每人各有一個住家與一個工作地點，不會使用別人的。位於車站等門戶的人視為不在城裡。</translation>
    </message>
    <message>
        <source>public</source>
        <translation>公共</translation>
    </message>
    <message>
        <source>home</source>
        <translation>住家</translation>
    </message>
    <message>
        <source>workplace</source>
        <translation>工作地點</translation>
    </message>
    <message>
        <source>gate</source>
        <translation>門戶</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>外型</translation>
    </message>
    <message>
        <source>A block holds eight houses, shops, stalls or toilets, one or four towers, or one of any other form.</source>
        <translation>一個街區可容納八間住宅、商店、攤位或廁所，一或四棟大樓，或一個其他外型的場所。</translation>
    </message>
    <message>
        <source>house</source>
        <translation>住宅</translation>
    </message>
    <message>
        <source>shop</source>
        <translation>商店</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>大樓</translation>
    </message>
    <message>
        <source>park</source>
        <translation>公園</translation>
    </message>
    <message>
        <source>waterfront</source>
        <translation>水岸</translation>
    </message>
    <message>
        <source>car_park</source>
        <translation>停車場</translation>
    </message>
    <message>
        <source>hall</source>
        <translation>會館</translation>
    </message>
    <message>
        <source>stall</source>
        <translation>攤位</translation>
    </message>
    <message>
        <source>ride</source>
        <translation>遊樂設施</translation>
    </message>
    <message>
        <source>stage</source>
        <translation>舞台</translation>
    </message>
    <message>
        <source>toilets</source>
        <translation>廁所</translation>
    </message>
    <message>
        <source>entrance</source>
        <translation>入口</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>The range of its buildings&apos; heights. The tallest stand nearest the centre.</source>
        <translation>建築物的高度範圍。越靠近市中心越高。</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>In the centre</source>
        <translation>市中心</translation>
    </message>
    <message>
        <source>Its weight in the draw for each block of the centre.</source>
        <translation>市中心每個街區抽籤時，它所占的權重。</translation>
    </message>
    <message>
        <source>In the ring</source>
        <translation>中環</translation>
    </message>
    <message>
        <source>Its weight in the ring round the centre.</source>
        <translation>它在市中心周圍中環地帶的權重。</translation>
    </message>
    <message>
        <source>In the outskirts</source>
        <translation>郊區</translation>
    </message>
    <message>
        <source>Its weight in the outskirts.</source>
        <translation>它在郊區的權重。</translation>
    </message>
    <message>
        <source>By the river</source>
        <translation>河岸</translation>
    </message>
    <message>
        <source>Its weight in the column of blocks along the river, or on an island along the shore.</source>
        <translation>它在沿河一排街區（或島嶼沿岸）的權重。</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Last words for its places&apos; names, as in &quot;Harbour Noodles&quot;. With none, a place goes by its address.</source>
        <translation>場所名稱的結尾詞，例如「Harbour Noodles」的 Noodles。若未設定，場所以地址稱呼。</translation>
    </message>
    <message>
        <source>Share of the people</source>
        <translation>人口比例</translation>
    </message>
    <message>
        <source>The share of the people who belong to it. Those whom the groups leave over belong to none.</source>
        <translation>屬於此群組的人口比例。各群組分完後剩下的人不屬於任何群組。</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>決策模式</translation>
    </message>
    <message>
        <source>How its people decide. same: as people.head says.</source>
        <translation>成員做決定的方式。相同：依 people.head 的設定。</translation>
    </message>
    <message>
        <source>same</source>
        <translation>相同</translation>
    </message>
    <message>
        <source>needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>timetable</source>
        <translation>作息表</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>例行</translation>
    </message>
    <message>
        <source>rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Schedule</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>What its people follow under the routine head.</source>
        <translation>成員在例行模式下遵循的日程。</translation>
    </message>
    <message>
        <source>everyone&apos;s</source>
        <translation>與所有人相同</translation>
    </message>
    <message>
        <source>Live at</source>
        <translation>居住於</translation>
    </message>
    <message>
        <source>The kind of place that its people live at. Those who live at a gate commute from outside the city.</source>
        <translation>成員居住的場所類型。住在門戶的人從城外通勤。</translation>
    </message>
    <message>
        <source>any home</source>
        <translation>任何住家</translation>
    </message>
    <message>
        <source>Work at</source>
        <translation>工作於</translation>
    </message>
    <message>
        <source>The kind of place that its people work at. If they live at that kind too, they work from home.</source>
        <translation>成員工作的場所類型。若也住在此類型，就是在家工作。</translation>
    </message>
    <message>
        <source>any workplace</source>
        <translation>任何工作地點</translation>
    </message>
    <message>
        <source>Start outside</source>
        <translation>從城外開始</translation>
    </message>
    <message>
        <source>Its people start outside the city, and come in only when a rule says so.</source>
        <translation>成員一開始在城外，規則指定時才進城。</translation>
    </message>
    <message>
        <source>Day shifted by</source>
        <translation>作息延後</translation>
    </message>
    <message>
        <source>How much later its people&apos;s day runs: the needs&apos; hours, body clocks and curves, and the timetable or schedule. Night workers have 12.</source>
        <translation>成員的一天延後多久，包括需求的時段、生理時鐘與曲線，以及作息表或日程。夜班工作者為 12。</translation>
    </message>
    <message>
        <source>h</source>
        <translation>小時</translation>
    </message>
    <message>
        <source>What a need&apos;s growth is multiplied by for its people.</source>
        <translation>成員某項需求的增長倍率。</translation>
    </message>
    <message>
        <source>What every activity&apos;s effect on a need is multiplied by for its people.</source>
        <translation>所有活動對成員某項需求的效果倍率。</translation>
    </message>
    <message>
        <source>What a need&apos;s threshold is multiplied by for its people.</source>
        <translation>成員某項需求的門檻倍率。</translation>
    </message>
    <message>
        <source>What an activity&apos;s weight is multiplied by for its people.</source>
        <translation>成員某項活動的權重倍率。</translation>
    </message>
    <message>
        <source>Lies between</source>
        <translation>範圍</translation>
    </message>
    <message>
        <source>The range from which each person&apos;s strength of it is drawn.</source>
        <translation>每個人的特質強度從此範圍抽出。</translation>
    </message>
    <message>
        <source>Sways toward (+) or from (−)</source>
        <translation>偏好（+）或排斥（−）</translation>
    </message>
    <message>
        <source>An activity&apos;s weight is multiplied by 1 + this at full strength, by 1 at half, and by 1 − this at none.</source>
        <translation>強度最大時，活動的權重乘以（1 + 此值）；一半時乘以 1；為零時乘以（1 − 此值）。</translation>
    </message>
    <message>
        <source>For</source>
        <translation>適用活動</translation>
    </message>
    <message>
        <source>The activity whose score it is part of.</source>
        <translation>它計入哪項活動的分數。</translation>
    </message>
    <message>
        <source>every activity</source>
        <translation>所有活動</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>輸入</translation>
    </message>
    <message>
        <source>What it reads, as a number from 0 to 1: a need, the time of the walk, the hour, a trait, the time since the person last did the activity at that place or anywhere, or the wait for a seat.</source>
        <translation>它讀取的內容，以 0 到 1 的數字表示：需求、步行時間、鐘點、特質、距上次在該場所或任何地方進行該活動的時間，或候位時間。</translation>
    </message>
    <message>
        <source>need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>travel_time</source>
        <translation>移動時間</translation>
    </message>
    <message>
        <source>hour</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>trait</source>
        <translation>特質</translation>
    </message>
    <message>
        <source>since_visit</source>
        <translation>距上次造訪</translation>
    </message>
    <message>
        <source>since_activity</source>
        <translation>距上次活動</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>The need whose level it reads.</source>
        <translation>要讀取哪項需求的值。</translation>
    </message>
    <message>
        <source>the activity&apos;s own</source>
        <translation>活動本身的需求</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>特質</translation>
    </message>
    <message>
        <source>The trait whose strength it reads.</source>
        <translation>要讀取哪項特質的強度。</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>時間上限</translation>
    </message>
    <message>
        <source>The time at which the input reaches 1.</source>
        <translation>輸入達到 1 所需的時間。</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>The shape that turns the input into a result, which is held within 0 and 1.</source>
        <translation>將輸入轉為結果的曲線形狀；結果限制在 0 到 1 之間。</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>線性</translation>
    </message>
    <message>
        <source>polynomial</source>
        <translation>多項式</translation>
    </message>
    <message>
        <source>logistic</source>
        <translation>邏輯斯</translation>
    </message>
    <message>
        <source>logit</source>
        <translation>Logit</translation>
    </message>
    <message>
        <source>normal</source>
        <translation>常態</translation>
    </message>
    <message>
        <source>sine</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>points</source>
        <translation>自訂點</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>What the shape is multiplied by. With −1, and shifted up by 1, it is turned over.</source>
        <translation>曲線所乘的倍率。設為 −1 並上移 1，即可上下翻轉。</translation>
    </message>
    <message>
        <source>Exponent</source>
        <translation>指數</translation>
    </message>
    <message>
        <source>A polynomial&apos;s power, a sine&apos;s number of waves, or how sharp the other shapes are.</source>
        <translation>多項式的次方、正弦的波數，或其他曲線的陡峭程度。</translation>
    </message>
    <message>
        <source>Shift right</source>
        <translation>右移</translation>
    </message>
    <message>
        <source>How far the shape is moved along the input.</source>
        <translation>曲線沿輸入方向移動的量。</translation>
    </message>
    <message>
        <source>Shift up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>What is added to the result.</source>
        <translation>加到結果上的量。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>控制點</translation>
    </message>
    <message>
        <source>The points of a drawn curve. It is level before the first and after the last.</source>
        <translation>手繪曲線的各點。第一點之前與最後一點之後皆為水平。</translation>
    </message>
    <message>
        <source>At</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>When everyone with the timetable head sets off.</source>
        <translation>採用作息表模式的人出發的時間。</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>What they go and do, at the nearest place open to them.</source>
        <translation>他們前往最近的開放場所做的事。</translation>
    </message>
    <message>
        <source>unknown key; {} takes a value and has no keys of its own</source>
        <translation>未知的鍵；{} 只接受值，底下沒有其他鍵</translation>
    </message>
    <message>
        <source>this is a list of named tables; write [{}.NAME]</source>
        <translation>這是具名表格的清單；請寫成 [{}.NAME]</translation>
    </message>
    <message>
        <source>this has a value for each name; write {}.NAME = VALUE</source>
        <translation>這裡每個名稱各有一個值；請寫成 {}.NAME = VALUE</translation>
    </message>
    <message>
        <source>this is a table, not a value; set one of its keys: {}</source>
        <translation>這是表格，不是值；請設定其中一個鍵：{}</translation>
    </message>
    <message>
        <source>unknown key; did you mean {}?</source>
        <translation>未知的鍵；您是指 {} 嗎？</translation>
    </message>
    <message>
        <source>unknown key; a scenario takes {}</source>
        <translation>未知的鍵；情境接受 {}</translation>
    </message>
    <message>
        <source>unknown key; {} takes {}</source>
        <translation>未知的鍵；{} 接受 {}</translation>
    </message>
    <message>
        <source>there is no {} &quot;{}&quot;; {}</source>
        <translation>沒有{}「{}」；{}</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>度</translation>
    </message>
    <message>
        <source>Latitude</source>
        <translation>緯度</translation>
    </message>
    <message>
        <source>Where exports put the centre of a generated city; south is negative. A map has its own place.</source>
        <translation>匯出時，自動產生的城市其中心所在位置；南緯為負值。地圖有自己的位置。</translation>
    </message>
    <message>
        <source>Longitude</source>
        <translation>經度</translation>
    </message>
    <message>
        <source>Where exports put the centre of a generated city; west is negative.</source>
        <translation>匯出時，自動產生的城市其中心所在位置；西經為負值。</translation>
    </message>
    <message>
        <source>Tags on a map</source>
        <translation>地圖標籤</translation>
    </message>
    <message>
        <source>What counts as such a place on a map: OpenStreetMap tags such as amenity=cafe, or shop=* for any value.</source>
        <translation>地圖上哪些算是這類場所：OpenStreetMap 標籤，例如 amenity=cafe，或以 shop=* 表示任何值。</translation>
    </message>
    <message>
        <source>Least on a map</source>
        <translation>地圖上最少數量</translation>
    </message>
    <message>
        <source>If a map has fewer such places, other buildings are given this use as well.</source>
        <translation>若地圖上這類場所少於此數，會讓其他建築物兼作此用途。</translation>
    </message>
    <message>
        <source>&quot;{}&quot; is not a tag; write it like amenity=cafe, or shop=* for any value</source>
        <translation>「{}」不是標籤；請寫成 amenity=cafe，或以 shop=* 表示任何值</translation>
    </message>
    <message>
        <source>name an OpenStreetMap extract; importing one makes a whole scenario for it</source>
        <translation>請指定 OpenStreetMap 擷取檔；匯入擷取檔即可為它建立完整的情境</translation>
    </message>
    <message>
        <source>no kind of place has tags, so nothing on the map would have a use; importing the map makes a scenario that has them</source>
        <translation>所有場所類型都沒有標籤，地圖上的東西都不會有用途；匯入地圖即可建立含標籤的情境</translation>
    </message>
    <message>
        <source>a map has its own buildings, and no towers with floors; use 0</source>
        <translation>地圖有自己的建築物，沒有分樓層的大樓；請用 0</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a whole number from {} to {}</source>
        <translation>介於 {} 到 {} 的整數</translation>
    </message>
    <message>
        <source>a number from {} to {}</source>
        <translation>介於 {} 到 {} 的數字</translation>
    </message>
    <message>
        <source>text in quotes, of at most {} bytes</source>
        <translation>加上引號的文字，最多 {} 位元組</translation>
    </message>
    <message>
        <source>text between &apos;&apos;&apos; and &apos;&apos;&apos;, of at most {} bytes</source>
        <translation>以 &apos;&apos;&apos; 與 &apos;&apos;&apos; 括住的文字，最多 {} 位元組</translation>
    </message>
    <message>
        <source>a name from [{}], or &quot;&quot; for {}</source>
        <translation>來自 [{}] 的名稱，或以 &quot;&quot; 表示「{}」</translation>
    </message>
    <message>
        <source>a colour such as &quot;#19c3e8&quot;</source>
        <translation>色彩，例如 &quot;#19c3e8&quot;</translation>
    </message>
    <message>
        <source>[low, high], both from {} to {}</source>
        <translation>[下限, 上限]，兩者都介於 {} 到 {}</translation>
    </message>
    <message>
        <source>two different hours from 0 to 24, such as [6, 16] or [22, 6]</source>
        <translation>兩個介於 0 到 24 的不同鐘點，例如 [6, 16] 或 [22, 6]</translation>
    </message>
    <message>
        <source>a list of at most {} short texts, such as [&quot;Gym&quot;, &quot;Club&quot;]</source>
        <translation>最多 {} 段短文字的清單，例如 [&quot;Gym&quot;, &quot;Club&quot;]</translation>
    </message>
    <message>
        <source>a list of at most {} steps, such as [&quot;go job&quot;, &quot;do work&quot;]</source>
        <translation>最多 {} 個步驟的清單，例如 [&quot;go job&quot;, &quot;do work&quot;]</translation>
    </message>
    <message>
        <source>a list of at most {} edits, such as [&quot;close street at 20,40&quot;]</source>
        <translation>最多 {} 項編輯的清單，例如 [&quot;close street at 20,40&quot;]</translation>
    </message>
    <message>
        <source>a list of days from &quot;mon&quot; to &quot;sun&quot;, such as [&quot;sat&quot;, &quot;sun&quot;]</source>
        <translation>由 &quot;mon&quot; 到 &quot;sun&quot; 組成的星期清單，例如 [&quot;sat&quot;, &quot;sun&quot;]</translation>
    </message>
    <message>
        <source>at most {} pairs of a rising hour and a factor from {} to {}, such as [[6, 0.5], [18, 1.5]]</source>
        <translation>最多 {} 組遞增的鐘點與介於 {} 到 {} 的倍率，例如 [[6, 0.5], [18, 1.5]]</translation>
    </message>
    <message>
        <source>1 to {} pairs of a rising input and a result, all from 0 to 1, such as [[0, 0], [0.5, 1]]</source>
        <translation>1 到 {} 組遞增的輸入與結果，皆介於 0 到 1，例如 [[0, 0], [0.5, 1]]</translation>
    </message>
    <message>
        <source>activity</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>kind of place</source>
        <translation>場所類型</translation>
    </message>
    <message>
        <source>group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>consideration</source>
        <translation>考量</translation>
    </message>
    <message>
        <source>line of the timetable</source>
        <translation>作息表項目</translation>
    </message>
    <message>
        <source>script</source>
        <translation>腳本</translation>
    </message>
    <message>
        <source>schedule</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>span</source>
        <translation>時段</translation>
    </message>
    <message>
        <source>one-off</source>
        <translation>臨時事項</translation>
    </message>
    <message>
        <source>set of floors</source>
        <translation>樓層組</translation>
    </message>
    <message>
        <source>connector</source>
        <translation>升降設施</translation>
    </message>
    <message>
        <source>option</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>table</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>the script &quot;{}&quot; would run itself; use &quot;repeat&quot; for a loop</source>
        <translation>腳本「{}」會執行自己；迴圈請用「repeat」</translation>
    </message>
    <message>
        <source>step {}, &quot;{}&quot;: {}</source>
        <translation>步驟 {}「{}」：{}</translation>
    </message>
    <message>
        <source>&quot;reserve&quot; must come just before &quot;go&quot;</source>
        <translation>「reserve」必須緊接在「go」之前</translation>
    </message>
    <message>
        <source>the script is too long with those that it runs; the limit is {} steps</source>
        <translation>連同它所執行的腳本，此腳本太長；上限是 {} 個步驟</translation>
    </message>
    <message>
        <source>nobody would get past the &quot;repeat&quot; before it</source>
        <translation>沒有人能越過它前面的「repeat」</translation>
    </message>
    <message>
        <source>the loop would take no time; put a &quot;do&quot; of at least a minute into it</source>
        <translation>此迴圈不花任何時間；請加入至少一分鐘的「do」</translation>
    </message>
    <message>
        <source>{} is from a newer Workaday; this one reads format {}</source>
        <translation>{} 來自較新的 Workaday；此版本讀取的是格式 {}</translation>
    </message>
    <message>
        <source>use format = {}</source>
        <translation>請用 format = {}</translation>
    </message>
    <message>
        <source>use &quot;{}&quot; or &quot;empty&quot;</source>
        <translation>請用 &quot;{}&quot; 或 &quot;empty&quot;</translation>
    </message>
    <message>
        <source>use true or false</source>
        <translation>請用 true 或 false</translation>
    </message>
    <message>
        <source>use the name that it has had so far, in quotes</source>
        <translation>請用它原本的名稱，並加上引號</translation>
    </message>
    <message>
        <source>the new {} &quot;{}&quot; must name its {}: {}</source>
        <translation>新的{}「{}」必須指定 {}：{}</translation>
    </message>
    <message>
        <source>the new {} &quot;{}&quot; must name its {}; or did you mean {}.{}?</source>
        <translation>新的{}「{}」必須指定 {}；或者您是指 {}.{}？</translation>
    </message>
    <message>
        <source>{}: no such file or example; name a TOML file, or the example {}</source>
        <translation>{}：沒有這個檔案或範例；請指定 TOML 檔，或範例 {}</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>What someone does, in order.</source>
        <translation>一個人依序做的事。</translation>
    </message>
    <message>
        <source>Between spans</source>
        <translation>時段之間</translation>
    </message>
    <message>
        <source>Whether people idle where no span covers the time, or follow their needs.</source>
        <translation>沒有時段涵蓋的時間，人們要閒置還是依需求行動。</translation>
    </message>
    <message>
        <source>The schedule that it is part of.</source>
        <translation>它所屬的日程。</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>When it begins and ends. It may wrap past midnight, and must not overlap another span.</source>
        <translation>開始與結束的時間。可以跨過午夜，但不能與其他時段重疊。</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>天數／星期</translation>
    </message>
    <message>
        <source>The days on which it begins. Day 1 is a Monday.</source>
        <translation>它在星期幾開始。第 1 天是星期一。</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>前後浮動</translation>
    </message>
    <message>
        <source>How much sooner or later it can begin, for each person and day.</source>
        <translation>開始時間可提早或延後多少，因人、因日而異。</translation>
    </message>
    <message>
        <source>Free time</source>
        <translation>自由時間</translation>
    </message>
    <message>
        <source>Hands the span over to the needs, whatever script or activity it names.</source>
        <translation>不論指定了什麼腳本或活動，都將此時段交由需求決定。</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>腳本</translation>
    </message>
    <message>
        <source>What people follow in it.</source>
        <translation>人們在此時段遵循的腳本。</translation>
    </message>
    <message>
        <source>Or activity</source>
        <translation>或活動</translation>
    </message>
    <message>
        <source>With no script: what they go and do, at the nearest place open to them.</source>
        <translation>沒有腳本時：他們前往最近的開放場所做的事。</translation>
    </message>
    <message>
        <source>When it interrupts the span, which goes on afterwards.</source>
        <translation>它打斷時段的時間；之後該時段會繼續。</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>機率</translation>
    </message>
    <message>
        <source>The chance that someone does it on a day.</source>
        <translation>一個人在一天中做這件事的機率。</translation>
    </message>
    <message>
        <source>The days on which it comes. Day 1 is a Monday.</source>
        <translation>它在星期幾發生。第 1 天是星期一。</translation>
    </message>
    <message>
        <source>How much sooner or later it can come, for each person and day.</source>
        <translation>發生時間可提早或延後多少，因人、因日而異。</translation>
    </message>
    <message>
        <source>What people follow.</source>
        <translation>人們遵循的腳本。</translation>
    </message>
    <message>
        <source>With no script: what they find a place for, queue for, do and pay for.</source>
        <translation>沒有腳本時：他們會找場所、排隊、進行並付費的活動。</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>停留</translation>
    </message>
    <message>
        <source>How long they stay where neither the step nor the place&apos;s service time says.</source>
        <translation>步驟與場所的服務時間都未指定時，停留的時間。</translation>
    </message>
    <message>
        <source>nobody can leave a city without a gate; build a kind of place whose role is gate, and which offers an activity for the time away</source>
        <translation>沒有門戶就沒有人能出城；請建造角色為門戶的場所類型，並讓它提供出城期間的活動</translation>
    </message>
    <message>
        <source>the script &quot;{}&quot; repeats, so the one-off &quot;{}&quot; would never end; give it to a span</source>
        <translation>腳本「{}」會重複，臨時事項「{}」將永遠不會結束；請改用於時段</translation>
    </message>
    <message>
        <source>spans.{} and spans.{} overlap at {} on &quot;{}&quot;; shorten or move one of them</source>
        <translation>spans.{0} 與 spans.{1} 在「{3}」的 {2} 重疊；請縮短或移動其中之一</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Rules that run once a second, and can send people places, change their needs, and let them in and out.</source>
        <translation>每秒執行一次的規則，可以派人前往場所、改變需求，以及讓人進出城市。</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>A sentence on what the rules do with it.</source>
        <translation>用一句話說明規則如何使用它。</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>可選值</translation>
    </message>
    <message>
        <source>The words that it can be. With none, it is a number.</source>
        <translation>它可以是哪些詞。若未設定，它就是數字。</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選定值</translation>
    </message>
    <message>
        <source>Which of its choices it is. Empty for the first.</source>
        <translation>目前是哪一個可選值。留空表示第一個。</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>數值</translation>
    </message>
    <message>
        <source>What it is, if it has no choices.</source>
        <translation>沒有可選值時，它的數值。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>A CSV file in the scenario&apos;s folder, or below it, that is read when the scenario is opened.</source>
        <translation>位於情境資料夾或其子資料夾的 CSV 檔，會在開啟情境時讀取。</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message>
        <source>The table as CSV, with a header. If it is stated, no file is read.</source>
        <translation>CSV 格式的資料表，含標題列。若有填寫，就不會讀取檔案。</translation>
    </message>
    <message>
        <source>cannot be &quot;{}&quot;; {}</source>
        <translation>不能是「{}」；{}</translation>
    </message>
    <message>
        <source>the tables hold more than {} bytes together; use fewer rows</source>
        <translation>所有資料表合計超過 {} 位元組；請減少列數</translation>
    </message>
    <message>
        <source>Everyone who is in the city.</source>
        <translation>城裡的所有人。</translation>
    </message>
    <message>
        <source>Those who are not, and can be let in.</source>
        <translation>不在城裡、可被放進城的人。</translation>
    </message>
    <message>
        <source>Where someone is, unless they are on their way.</source>
        <translation>某人所在的場所（在路上時除外）。</translation>
    </message>
    <message>
        <source>Where someone is on their way to.</source>
        <translation>某人正要前往的場所。</translation>
    </message>
    <message>
        <source>What someone is doing.</source>
        <translation>某人正在做的事。</translation>
    </message>
    <message>
        <source>Someone whose need stands at 1, the most that it can.</source>
        <translation>需求已達最大值 1 的人。</translation>
    </message>
    <message>
        <source>The group of anyone, inside or outside, who has one.</source>
        <translation>任何有群組的人所屬的群組，不論在城內或城外。</translation>
    </message>
    <message>
        <source>The home of anyone, inside or outside.</source>
        <translation>任何人的住家，不論在城內或城外。</translation>
    </message>
    <message>
        <source>The workplace of anyone who has one.</source>
        <translation>任何有工作的人的工作地點。</translation>
    </message>
    <message>
        <source>Every place that can be reached.</source>
        <translation>所有可抵達的場所。</translation>
    </message>
    <message>
        <source>What kind of place it is.</source>
        <translation>場所的類型。</translation>
    </message>
    <message>
        <source>Its middle, in metres east and north.</source>
        <translation>場所的中心點，以向東與向北的公尺數表示。</translation>
    </message>
    <message>
        <source>The floor that a unit of a tower is on.</source>
        <translation>大樓單元所在的樓層。</translation>
    </message>
    <message>
        <source>What can be done there.</source>
        <translation>在那裡能做的事。</translation>
    </message>
    <message>
        <source>What can be done there for a need, and how fast that brings it down, per hour.</source>
        <translation>在那裡能為某項需求做的事，以及每小時可使需求下降多少。</translation>
    </message>
    <message>
        <source>The places that are open now.</source>
        <translation>目前開放的場所。</translation>
    </message>
    <message>
        <source>Every need that is switched on.</source>
        <translation>所有已啟用的需求。</translation>
    </message>
    <message>
        <source>Every activity.</source>
        <translation>所有活動。</translation>
    </message>
    <message>
        <source>One row, which changes each minute.</source>
        <translation>只有一列，每分鐘變更一次。</translation>
    </message>
    <message>
        <source>Those who have arrived in the last second.</source>
        <translation>過去一秒內抵達的人。</translation>
    </message>
    <message>
        <source>What was said to everyone at the last tick.</source>
        <translation>上個週期對所有人說的話。</translation>
    </message>
    <message>
        <source>What was said to one listener at the last tick.</source>
        <translation>上個週期對單一聽者說的話。</translation>
    </message>
    <message>
        <source>While it holds, they go there and do that, whatever their head.</source>
        <translation>只要成立，不論決策模式為何，此人都會前往該處做該件事。</translation>
    </message>
    <message>
        <source>Adds to a need, at each tick at which it holds. A negative amount relieves it.</source>
        <translation>在每個成立的週期增加需求。負值則會緩解需求。</translation>
    </message>
    <message>
        <source>Someone from outside comes in at that place, with fresh needs.</source>
        <translation>城外的人從該場所進城，需求重新開始。</translation>
    </message>
    <message>
        <source>They leave the city from where they are.</source>
        <translation>此人從所在位置離開城市。</translation>
    </message>
    <message>
        <source>They say it to everyone, at each tick at which it holds.</source>
        <translation>在每個成立的週期，此人對所有人說這句話。</translation>
    </message>
    <message>
        <source>They say it to one listener.</source>
        <translation>此人對單一聽者說這句話。</translation>
    </message>
    <message>
        <source>Seconds since the midnight that begins day 1.</source>
        <translation>從第 1 天零時起算的秒數。</translation>
    </message>
    <message>
        <source>The time of day, in hours: 10.5 at half past ten.</source>
        <translation>一天中的時間，以小時計：十點半為 10.5。</translation>
    </message>
    <message>
        <source>Its level now, from 0 (satisfied) to 1.</source>
        <translation>目前的值，從 0（已滿足）到 1。</translation>
    </message>
    <message>
        <source>The level past which their needs head would act on it.</source>
        <translation>超過此值，此人的需求模式就會採取行動。</translation>
    </message>
    <message>
        <source>Its strength in them, from 0 to 1.</source>
        <translation>它在此人身上的強度，從 0 到 1。</translation>
    </message>
    <message>
        <source>From 0 to 1.</source>
        <translation>從 0 到 1。</translation>
    </message>
    <message>
        <source>The shortest walk from door to door, in metres.</source>
        <translation>門到門的最短步行距離，以公尺計。</translation>
    </message>
    <message>
        <source>The straight line between their middles, in metres.</source>
        <translation>兩者中心點的直線距離，以公尺計。</translation>
    </message>
    <message>
        <source>The seconds that they would take to walk there from where they are.</source>
        <translation>此人從所在位置步行到該處所需的秒數。</translation>
    </message>
    <message>
        <source>The seconds of their walk to the nearest open place for it. Infinite if there is none.</source>
        <translation>此人步行到最近的相應開放場所所需的秒數。若沒有則為無限大。</translation>
    </message>
    <message>
        <source>The straight line between two people, in metres.</source>
        <translation>兩人之間的直線距離，以公尺計。</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>A sentence on what the scenario shows.</source>
        <translation>用一句話說明此情境呈現的內容。</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>Picks the city, the people and their luck. The same seed gives the same run.</source>
        <translation>決定城市、居民與他們的運氣。相同的種子會得到相同的模擬。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>開始時間</translation>
    </message>
    <message>
        <source>When the run starts on day 1.</source>
        <translation>模擬在第 1 天開始的時間。</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>開啟時的速度</translation>
    </message>
    <message>
        <source>The window opens the scenario at the nearest of its speeds to this. The window&apos;s 1× is 600.</source>
        <translation>視窗會以最接近此值的速度開啟情境。視窗的 1× 相當於 600。</translation>
    </message>
    <message>
        <source>× real time</source>
        <translation>× 真實時間</translation>
    </message>
    <message>
        <source>Opens after</source>
        <translation>開啟時先模擬</translation>
    </message>
    <message>
        <source>The window runs this far ahead when it opens the scenario, so that the day is under way.</source>
        <translation>視窗開啟情境時會先模擬這麼久，讓一天的生活已經展開。</translation>
    </message>
    <message>
        <source>Memory for the record</source>
        <translation>紀錄的記憶體上限</translation>
    </message>
    <message>
        <source>The memory that a run&apos;s record may use before its oldest events move to a temporary file.</source>
        <translation>模擬紀錄可用的記憶體；超過後，最舊的事件會移到暫存檔。</translation>
    </message>
    <message>
        <source>MiB</source>
        <translation>MiB</translation>
    </message>
    <message>
        <source>Disk for the record</source>
        <translation>紀錄的磁碟上限</translation>
    </message>
    <message>
        <source>The room that temporary files may take before the record&apos;s oldest events are folded away.</source>
        <translation>暫存檔可用的空間；超過後，紀錄中最舊的事件會被彙整收起。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>How the city is made. Land is empty but for a road round it.</source>
        <translation>城市的產生方式。空地除了一條環狀道路之外什麼都沒有。</translation>
    </message>
    <message>
        <source>grid</source>
        <translation>網格</translation>
    </message>
    <message>
        <source>island</source>
        <translation>島嶼</translation>
    </message>
    <message>
        <source>land</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>fairground</source>
        <translation>園遊會場</translation>
    </message>
    <message>
        <source>map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>Blocks a side</source>
        <translation>每邊街區數</translation>
    </message>
    <message>
        <source>The number of blocks along each side of the city.</source>
        <translation>城市每一邊的街區數。</translation>
    </message>
    <message>
        <source>Chunks a side</source>
        <translation>每邊區塊數</translation>
    </message>
    <message>
        <source>The island&apos;s size. A chunk is 16 × 16 tiles of 20 m.</source>
        <translation>島嶼的大小。一個區塊有 16 × 16 格，每格 20 m。</translation>
    </message>
    <message>
        <source>Branching</source>
        <translation>分岔機率</translation>
    </message>
    <message>
        <source>The chance that a road leaves the first road, at each side every three tiles. Each new road has half its parent&apos;s.</source>
        <translation>第一條道路每隔三格、在每一側分出道路的機率。每條新道路的機率是上一層的一半。</translation>
    </message>
    <message>
        <source>Stalls</source>
        <translation>攤位數</translation>
    </message>
    <message>
        <source>How many stalls, rides, stages and other public places the fairground has.</source>
        <translation>園遊會場有多少攤位、遊樂設施、舞台與其他公共場所。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>An OpenStreetMap extract: .osm, .osm.gz, .osm.bz2 or .osm.pbf. A relative path starts at the scenario&apos;s folder.</source>
        <translation>OpenStreetMap 擷取檔：.osm、.osm.gz、.osm.bz2 或 .osm.pbf。相對路徑以情境的資料夾為起點。</translation>
    </message>
    <message>
        <source>West to east</source>
        <translation>由西到東</translation>
    </message>
    <message>
        <source>The map is cropped to these longitudes.</source>
        <translation>地圖會裁切到此經度範圍。</translation>
    </message>
    <message>
        <source>South to north</source>
        <translation>由南到北</translation>
    </message>
    <message>
        <source>The map is cropped to these latitudes.</source>
        <translation>地圖會裁切到此緯度範圍。</translation>
    </message>
    <message>
        <source>Block size</source>
        <translation>街區大小</translation>
    </message>
    <message>
        <source>The side of a block, from kerb to kerb.</source>
        <translation>街區的邊長，從路緣量到路緣。</translation>
    </message>
    <message>
        <source>Pavement width</source>
        <translation>人行道寬度</translation>
    </message>
    <message>
        <source>The pavement that rings each block, inside its size.</source>
        <translation>環繞每個街區的人行道，計入街區大小之內。</translation>
    </message>
    <message>
        <source>Road width</source>
        <translation>道路寬度</translation>
    </message>
    <message>
        <source>The width of an ordinary road.</source>
        <translation>一般道路的寬度。</translation>
    </message>
    <message>
        <source>Avenue width</source>
        <translation>大道寬度</translation>
    </message>
    <message>
        <source>The width of an avenue.</source>
        <translation>大道的寬度。</translation>
    </message>
    <message>
        <source>An avenue every</source>
        <translation>大道間隔</translation>
    </message>
    <message>
        <source>How often a road is an avenue, counting from the outer edge.</source>
        <translation>從外緣起算，每隔幾條道路有一條大道。</translation>
    </message>
    <message>
        <source>roads</source>
        <translation>條道路</translation>
    </message>
    <message>
        <source>Reach of the centre</source>
        <translation>市中心範圍</translation>
    </message>
    <message>
        <source>Where the centre ends, as a share of the distance to the farthest block.</source>
        <translation>市中心的邊界，以占最遠街區距離的比例表示。</translation>
    </message>
    <message>
        <source>Reach of the ring</source>
        <translation>中環範圍</translation>
    </message>
    <message>
        <source>Where the ring round the centre ends and the outskirts begin, on the same scale.</source>
        <translation>中環結束、郊區開始的位置，尺度同上。</translation>
    </message>
    <message>
        <source>Split towers</source>
        <translation>大樓分棟機率</translation>
    </message>
    <message>
        <source>The chance that a block of towers has four rather than one.</source>
        <translation>大樓街區有四棟而非一棟的機率。</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>What is built, changed and demolished on top of the generated city, in order.</source>
        <translation>在自動產生的城市上依序建造、變更與拆除的內容。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>How many people live in the city. It never resizes the city.</source>
        <translation>城市的居民人數。這不會改變城市的大小。</translation>
    </message>
    <message>
        <source>How people decide: by their needs, by a fixed timetable, at random, by a schedule&apos;s routine, or by rules alone.</source>
        <translation>人們做決定的方式：依需求、依固定的作息表、隨機、依日程的例行作息，或只依規則。</translation>
    </message>
    <message>
        <source>Everyone starts outside the city, and comes in only when a rule says so.</source>
        <translation>所有人一開始都在城外，規則指定時才進城。</translation>
    </message>
    <message>
        <source>What people follow under the routine head, unless their group has its own.</source>
        <translation>人們在例行模式下遵循的日程；群組另有日程時除外。</translation>
    </message>
    <message>
        <source>Walking speed</source>
        <translation>步行速率</translation>
    </message>
    <message>
        <source>m/s</source>
        <translation>m/s</translation>
    </message>
    <message>
        <source>Spread of speed</source>
        <translation>步速差異</translation>
    </message>
    <message>
        <source>How far a person&apos;s pace can lie from the mean, as a share of it.</source>
        <translation>個人步速可偏離平均值的幅度，以比例表示。</translation>
    </message>
    <message>
        <source>Spread of growth</source>
        <translation>增長差異</translation>
    </message>
    <message>
        <source>How far a person&apos;s rate of growth can lie from a need&apos;s own, as a share of it.</source>
        <translation>個人增長速率可偏離需求本身速率的幅度，以比例表示。</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶</translation>
    </message>
    <message>
        <source>How many different visits a person remembers. They do so only while a score uses them.</source>
        <translation>一個人能記住多少次不同的造訪。只有評分用得到時才會記。</translation>
    </message>
    <message>
        <source>visits</source>
        <translation>次造訪</translation>
    </message>
    <message>
        <source>Patience</source>
        <translation>耐心</translation>
    </message>
    <message>
        <source>The range from which the time is drawn after which someone in a line gives up.</source>
        <translation>排隊的人等多久會放棄，從此範圍抽出。</translation>
    </message>
    <message>
        <source>Avoid a full place for</source>
        <translation>避開客滿場所</translation>
    </message>
    <message>
        <source>How long someone stays away from a place where they got no seat.</source>
        <translation>在某場所沒等到座位後，多久不再前往。</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>閃避</translation>
    </message>
    <message>
        <source>How hard people step round each other. It changes the picture, never an outcome.</source>
        <translation>人們互相閃避的程度。只影響畫面，不影響結果。</translation>
    </message>
    <message>
        <source>Scorer</source>
        <translation>評分器</translation>
    </message>
    <message>
        <source>How an option is scored. town: need² less the price of the walk. considerations: a product of curves. deltas: the gain in satisfaction, weakened by distance.</source>
        <translation>選項的評分方式。小鎮：需求² 減去步行成本。考量：多條曲線的乘積。變化量：滿足度的增加量，隨距離遞減。</translation>
    </message>
    <message>
        <source>town</source>
        <translation>小鎮</translation>
    </message>
    <message>
        <source>considerations</source>
        <translation>考量</translation>
    </message>
    <message>
        <source>deltas</source>
        <translation>變化量</translation>
    </message>
    <message>
        <source>Price of walking</source>
        <translation>步行成本</translation>
    </message>
    <message>
        <source>What an hour of walking takes off an option&apos;s score.</source>
        <translation>每步行一小時，選項會被扣掉的分數。</translation>
    </message>
    <message>
        <source>Price of waiting</source>
        <translation>等候成本</translation>
    </message>
    <message>
        <source>What an hour of expected waiting for a seat takes off the town&apos;s score. The deltas scorer divides by 1 + that.</source>
        <translation>預期每候位一小時，小鎮評分器扣掉的分數。變化量評分器則是除以（1 + 該值）。</translation>
    </message>
    <message>
        <source>Relief advertised</source>
        <translation>宣稱的緩解時間</translation>
    </message>
    <message>
        <source>An activity advertises the relief that it gives in this time.</source>
        <translation>活動會宣稱它在這段時間內帶來的緩解量。</translation>
    </message>
    <message>
        <source>Distance scale</source>
        <translation>距離尺度</translation>
    </message>
    <message>
        <source>The score is divided by 1 + distance² / this. 2870 suits a place 287 m across.</source>
        <translation>分數會除以（1 + 距離² / 此值）。2870 適合 287 m 寬的地方。</translation>
    </message>
    <message>
        <source>m²</source>
        <translation>m²</translation>
    </message>
    <message>
        <source>Commitment</source>
        <translation>堅持度</translation>
    </message>
    <message>
        <source>Favours what a person is already doing or heading for. The town&apos;s scorer adds it, and the others multiply by 1 + it.</source>
        <translation>偏好正在做或正要去做的事。小鎮評分器會加上此值，其他評分器則乘以（1 + 此值）。</translation>
    </message>
    <message>
        <source>Habit or boredom</source>
        <translation>習慣或厭倦</translation>
    </message>
    <message>
        <source>Favours a place where a person has lately done the same; a negative value is boredom. It counts as commitment does, and fades.</source>
        <translation>偏好最近做過同一件事的場所；負值表示厭倦。計算方式與堅持度相同，並會逐漸消退。</translation>
    </message>
    <message>
        <source>Habit lasts</source>
        <translation>習慣持續時間</translation>
    </message>
    <message>
        <source>The time after a visit in which habit or boredom fades to nothing.</source>
        <translation>造訪後，習慣或厭倦完全消退所需的時間。</translation>
    </message>
    <message>
        <source>Choose among</source>
        <translation>候選數</translation>
    </message>
    <message>
        <source>At 1 the best score wins. With more, one of that many best options is drawn, with chances in proportion to their scores.</source>
        <translation>設為 1 時由最高分勝出。大於 1 時，從前幾名的選項中抽出一個，機率與分數成正比。</translation>
    </message>
    <message>
        <source>best</source>
        <translation>名</translation>
    </message>
    <message>
        <source>Satisfied at</source>
        <translation>滿足值</translation>
    </message>
    <message>
        <source>The level of a need at which its activity is finished.</source>
        <translation>需求降到此值時，其活動即告完成。</translation>
    </message>
    <message>
        <source>Places compared</source>
        <translation>比較的場所數</translation>
    </message>
    <message>
        <source>How many of the nearest open public places are compared for an activity.</source>
        <translation>每項活動要比較幾個最近的開放公共場所。</translation>
    </message>
    <message>
        <source>Think every</source>
        <translation>思考間隔</translation>
    </message>
    <message>
        <source>The mean time between a person&apos;s thoughts.</source>
        <translation>一個人兩次思考之間的平均時間。</translation>
    </message>
    <message>
        <source>How much sooner or later than that a thought can come. Thoughts stay at least a minute apart.</source>
        <translation>思考可比該間隔提早或延後多少。兩次思考至少相隔一分鐘。</translation>
    </message>
    <message>
        <source>Chance of idling</source>
        <translation>閒置機率</translation>
    </message>
    <message>
        <source>The chance of staying put and doing nothing.</source>
        <translation>留在原地什麼也不做的機率。</translation>
    </message>
    <message>
        <source>The shortest and longest stay.</source>
        <translation>最短與最長的停留時間。</translation>
    </message>
    <message>
        <source>Weight of waiting</source>
        <translation>等候的權重</translation>
    </message>
    <message>
        <source>In choosing a place, a minute of expected waiting counts as this many minutes of the way there.</source>
        <translation>選擇場所時，預期等候一分鐘相當於幾分鐘的路程。</translation>
    </message>
    <message>
        <source>Fancy</source>
        <translation>喜好</translation>
    </message>
    <message>
        <source>Up to this much is added by chance to the way to each place, so that not all take the nearest.</source>
        <translation>前往各場所的路程會隨機增加，最多到此值，讓大家不會都選最近的。</translation>
    </message>
    <message>
        <source>A one-off lapses after</source>
        <translation>臨時事項失效時間</translation>
    </message>
    <message>
        <source>A one-off that someone has been too busy to begin for this long is dropped.</source>
        <translation>因太忙而過了這麼久仍未開始的臨時事項會被放棄。</translation>
    </message>
    <message>
        <source>{}:{}: more than {} dots in a line; a key has at most four parts</source>
        <translation>{}:{}：一行中的點超過 {} 個；鍵最多有四段</translation>
    </message>
    <message>
        <source>{}:{}: not valid TOML: {}. A scenario is UTF-8 text with lines such as [people], count = 500 and head = &quot;random&quot;</source>
        <translation>{}:{}：不是有效的 TOML：{}。情境是 UTF-8 文字，各行類似 [people]、count = 500 與 head = &quot;random&quot;</translation>
    </message>
    <message>
        <source>{} {}: write KEY=VALUE, such as people.count=500</source>
        <translation>{} {}：請寫成 KEY=VALUE，例如 people.count=500</translation>
    </message>
    <message>
        <source>give minutes from 0 to {}, as in &quot;for 20&quot; or &quot;for 20-30&quot;</source>
        <translation>請給 0 到 {} 的分鐘數，例如「for 20」或「for 20-30」</translation>
    </message>
    <message>
        <source>there is no action &quot;{}&quot;; {}</source>
        <translation>沒有「{}」這個動作；{}</translation>
    </message>
    <message>
        <source>give an amount from 0 to {}, or none for the place&apos;s price</source>
        <translation>請給 0 到 {} 的金額，或不填以使用場所的價格</translation>
    </message>
    <message>
        <source>use &quot;go home&quot;, &quot;go job&quot; or &quot;go target&quot;</source>
        <translation>請用「go home」、「go job」或「go target」</translation>
    </message>
    <message>
        <source>&quot;{}&quot; has no use for &quot;{}&quot;; leave that out</source>
        <translation>「{}」用不到「{}」；請刪除</translation>
    </message>
    <message>
        <source>&quot;{}&quot; needs a name from [{}] after it</source>
        <translation>「{}」後面需要接 [{}] 中的名稱</translation>
    </message>
    <message>
        <source>use a name of 1 to {} bytes</source>
        <translation>請用 1 到 {} 位元組的名稱</translation>
    </message>
    <message>
        <source>the name &quot;{}&quot; is taken; use another</source>
        <translation>名稱「{}」已被使用；請換一個</translation>
    </message>
    <message>
        <source>one too many; the limit is {}</source>
        <translation>多了一個；上限是 {}</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>變動</translation>
    </message>
    <message>
        <source>What a sweep varies: each is KEY=A,B,C or KEY=FROM:TO:COUNT. Only a grid needs the count.</source>
        <translation>掃描要變動的內容：每項寫成 KEY=A,B,C 或 KEY=FROM:TO:COUNT。只有網格需要個數。</translation>
    </message>
    <message>
        <source>Sampling</source>
        <translation>抽樣方式</translation>
    </message>
    <message>
        <source>grid runs every combination, and latin a Latin hypercube. morris and sobol rank the parameters by how much they move each figure.</source>
        <translation>「網格」會模擬每一種組合，「拉丁」採用拉丁超立方。Morris 與 Sobol 會依參數對各指標的影響程度排名。</translation>
    </message>
    <message>
        <source>latin</source>
        <translation>拉丁</translation>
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
        <translation>樣本數</translation>
    </message>
    <message>
        <source>The points of a Latin hypercube, the paths of a Morris screening, or the base points of Sobol indices.</source>
        <translation>拉丁超立方的點數、Morris 篩選的路徑數，或 Sobol 指數的基準點數。</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重複次數</translation>
    </message>
    <message>
        <source>How often each combination is run. The repeats have the scenario&apos;s seed and those after it.</source>
        <translation>每種組合模擬幾次。各次依序使用情境的種子與其後的種子。</translation>
    </message>
    <message>
        <source>Each run stops at the midnight that ends this day.</source>
        <translation>每次模擬都在這一天結束的午夜停止。</translation>
    </message>
    <message>
        <source>Warm-up days</source>
        <translation>暖機天數</translation>
    </message>
    <message>
        <source>Daily figures are means over the days after these, and totals count from then. With 0, they are the last day&apos;s figures and the whole run&apos;s totals.</source>
        <translation>每日指標取暖機後各天的平均，總計也從那時起算。設為 0 時，則為最後一天的指標與整次模擬的總計。</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>The figures that are shown first, such as shares.travel. The files hold all of them.</source>
        <translation>優先顯示的指標，例如 shares.travel。檔案中含有所有指標。</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>The day to fit, as CSV: a column of times, and one of shares for each activity.</source>
        <translation>要擬合的一天，格式為 CSV：一欄時間，每項活動再各一欄比例。</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>可調參數</translation>
    </message>
    <message>
        <source>What a fit may change: each is KEY or KEY=LEAST:MOST. With none, it chooses.</source>
        <translation>擬合可變更的內容：每項寫成 KEY 或 KEY=LEAST:MOST。若未設定則自動選擇。</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回合數</translation>
    </message>
    <message>
        <source>How long a fit searches. More rounds come closer, and take as much longer.</source>
        <translation>擬合要搜尋多久。回合越多越接近，耗時也等比增加。</translation>
    </message>
    <message>
        <source>{} is outside the scenario&apos;s folder; put it beside the scenario, or in a folder below</source>
        <translation>{} 不在情境的資料夾內；請放在情境旁，或其子資料夾中</translation>
    </message>
    <message>
        <source>s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>數量</translation>
    </message>
    <message>
        <source>Each takes a whole block, as near the centre as there is one.</source>
        <translation>每棟各占一整個街區，並盡量靠近市中心。</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>樓層數</translation>
    </message>
    <message>
        <source>With the lobby, which is floor 0. Whatever is stated for higher floors is left out.</source>
        <translation>包含大廳（0 樓）。為更高樓層所做的設定會被略過。</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>寬度</translation>
    </message>
    <message>
        <source>The width of each floor. The street door is in the middle of the lobby.</source>
        <translation>每層樓的寬度。臨街大門位於大廳中央。</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>格</translation>
    </message>
    <message>
        <source>Height of a floor</source>
        <translation>每層高度</translation>
    </message>
    <message>
        <source>From one floor to the next.</source>
        <translation>相鄰兩層樓之間的高度。</translation>
    </message>
    <message>
        <source>Width of a tile</source>
        <translation>每格寬度</translation>
    </message>
    <message>
        <source>What it takes to walk across one.</source>
        <translation>走過一格的距離。</translation>
    </message>
    <message>
        <source>Dislike of stairs</source>
        <translation>對樓梯的排斥</translation>
    </message>
    <message>
        <source>In choosing their way, people count a minute on the stairs as this many.</source>
        <translation>選擇路線時，走一分鐘樓梯相當於幾分鐘。</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>大樓</translation>
    </message>
    <message>
        <source>The tower that they are in.</source>
        <translation>這些樓層所在的大樓。</translation>
    </message>
    <message>
        <source>The lowest and the highest.</source>
        <translation>最低與最高的樓層。</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>格位</translation>
    </message>
    <message>
        <source>The part of each floor that the units share. Other sets may take the rest.</source>
        <translation>每層樓供這些單元分用的部分。其餘部分可給其他樓層組。</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>The kind of place that each unit is.</source>
        <translation>每個單元的場所類型。</translation>
    </message>
    <message>
        <source>Units on each</source>
        <translation>每層單元數</translation>
    </message>
    <message>
        <source>How many places there are on each of the floors; at most one for each tile.</source>
        <translation>每層樓有幾個場所；每格最多一個。</translation>
    </message>
    <message>
        <source>Wall at tile</source>
        <translation>隔牆格位</translation>
    </message>
    <message>
        <source>A wall parts each of the floors into two plates, and each needs a way in and out; 0 for none.</source>
        <translation>隔牆將每層樓分成兩區，每區都需要進出通道；0 表示沒有。</translation>
    </message>
    <message>
        <source>The tower that it is in.</source>
        <translation>它所在的大樓。</translation>
    </message>
    <message>
        <source>Stairs, an escalator that goes one way, or a bank of lifts.</source>
        <translation>樓梯、單向電扶梯，或一組電梯。</translation>
    </message>
    <message>
        <source>stairs</source>
        <translation>樓梯</translation>
    </message>
    <message>
        <source>escalator_up</source>
        <translation>上行電扶梯</translation>
    </message>
    <message>
        <source>escalator_down</source>
        <translation>下行電扶梯</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>電梯</translation>
    </message>
    <message>
        <source>When it closes, those on it finish their ride, and those waiting find another way.</source>
        <translation>關閉時，已搭乘的人會搭完，等候的人則另尋路線。</translation>
    </message>
    <message>
        <source>At tile</source>
        <translation>所在格位</translation>
    </message>
    <message>
        <source>Where it stands on each floor.</source>
        <translation>它在每層樓的位置。</translation>
    </message>
    <message>
        <source>Serves floors</source>
        <translation>服務樓層</translation>
    </message>
    <message>
        <source>The lowest and the highest of the floors that it stops at.</source>
        <translation>停靠的最低與最高樓層。</translation>
    </message>
    <message>
        <source>A floor takes</source>
        <translation>每層耗時</translation>
    </message>
    <message>
        <source>The time from one floor to the next.</source>
        <translation>到相鄰樓層所需的時間。</translation>
    </message>
    <message>
        <source>Lobby</source>
        <translation>大廳</translation>
    </message>
    <message>
        <source>One more floor that it stops at. It runs express between there and the rest.</source>
        <translation>額外停靠的一個樓層。該層與其他樓層之間直達不停。</translation>
    </message>
    <message>
        <source>How many cars answer its calls.</source>
        <translation>有幾部車廂回應叫梯。</translation>
    </message>
    <message>
        <source>A car holds</source>
        <translation>車廂容量</translation>
    </message>
    <message>
        <source>Those who do not fit wait for the next.</source>
        <translation>擠不進去的人要等下一班。</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Starting and stopping add four seconds to each run.</source>
        <translation>起動與停止會讓每趟多花四秒。</translation>
    </message>
    <message>
        <source>Door time</source>
        <translation>開關門時間</translation>
    </message>
    <message>
        <source>What opening and closing takes at a stop. Each person who steps in or out adds a second.</source>
        <translation>每次停靠時開關門所需的時間。每有一人進出再加一秒。</translation>
    </message>
    <message>
        <source>floors.{} and floors.{} both have units on the same tiles of floor {}; give them other floors or tiles</source>
        <translation>floors.{} 與 floors.{} 在 {} 樓的相同格位上都有單元；請改用其他樓層或格位</translation>
    </message>
    <message>
        <source>floor {} would have two walls; it can have one</source>
        <translation>{} 樓會有兩道隔牆；只能有一道</translation>
    </message>
    <message>
        <source>floor {}</source>
        <translation>{} 樓</translation>
    </message>
    <message>
        <source>floor {} left of its wall</source>
        <translation>{} 樓隔牆左側</translation>
    </message>
    <message>
        <source>floor {} right of its wall</source>
        <translation>{} 樓隔牆右側</translation>
    </message>
    <message>
        <source>no way leads back to the street from {}; add or extend stairs, an escalator or a lift</source>
        <translation>從 {}沒有路可回到街上；請新增或延伸樓梯、電扶梯或電梯</translation>
    </message>
    <message>
        <source>nothing reaches {}; add or extend stairs, an escalator or a lift</source>
        <translation>無法抵達 {}；請新增或延伸樓梯、電扶梯或電梯</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>Car share</source>
        <translation>有車比例</translation>
    </message>
    <message>
        <source>The share of the people who own a car.</source>
        <translation>擁有汽車的人口比例。</translation>
    </message>
    <message>
        <source>What people.car_share is multiplied by for its people.</source>
        <translation>成員的 people.car_share 倍率。</translation>
    </message>
    <message>
        <source>Parking spaces</source>
        <translation>停車位</translation>
    </message>
    <message>
        <source>How many cars anyone can leave at each. There is always room at one&apos;s own home, and at a gate.</source>
        <translation>每處可供任何人停放的汽車數。自己的住家與門戶永遠有位子。</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>地標數</translation>
    </message>
    <message>
        <source>On an island, this many are placed before all else, each with roads round it.</source>
        <translation>在島嶼上會最先放置這麼多個，每個周圍都有道路。</translation>
    </message>
    <message>
        <source>Drive on the</source>
        <translation>行車方向</translation>
    </message>
    <message>
        <source>The side of the road that vehicles keep to.</source>
        <translation>車輛靠道路的哪一側行駛。</translation>
    </message>
    <message>
        <source>left</source>
        <translation>靠左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>靠右</translation>
    </message>
    <message>
        <source>Limit on main roads</source>
        <translation>主要道路速限</translation>
    </message>
    <message>
        <source>The speed limit on avenues, and on an island&apos;s ring, bridges and first roads.</source>
        <translation>大道，以及島嶼的環狀道路、橋梁與最初幾條道路的速限。</translation>
    </message>
    <message>
        <source>Limit on other roads</source>
        <translation>其他道路速限</translation>
    </message>
    <message>
        <source>The speed limit on the rest.</source>
        <translation>其餘道路的速限。</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>號誌</translation>
    </message>
    <message>
        <source>Whether a crossroads of two main roads has signals.</source>
        <translation>兩條主要道路的十字路口是否設有號誌。</translation>
    </message>
    <message>
        <source>Green for</source>
        <translation>綠燈時間</translation>
    </message>
    <message>
        <source>How long each road of a junction with signals has green.</source>
        <translation>在號誌路口，每條道路的綠燈持續多久。</translation>
    </message>
    <message>
        <source>Headway</source>
        <translation>跟車時距</translation>
    </message>
    <message>
        <source>The time that drivers keep behind the vehicle ahead, on average. A change holds from their next trip.</source>
        <translation>駕駛人與前車保持的平均時距。變更從下一個旅次起生效。</translation>
    </message>
    <message>
        <source>Bother of driving</source>
        <translation>開車的麻煩</translation>
    </message>
    <message>
        <source>People drive only if that saves more than this over walking.</source>
        <translation>開車比步行省下的時間超過此值，人們才會開車。</translation>
    </message>
    <message>
        <source>Through traffic</source>
        <translation>過境車流</translation>
    </message>
    <message>
        <source>Vehicles that come over one of an island&apos;s bridges and leave by another; a fifth of this at night.</source>
        <translation>從島嶼的一座橋進入、由另一座橋離開的車輛；夜間為此值的五分之一。</translation>
    </message>
    <message>
        <source>an hour</source>
        <translation>/小時</translation>
    </message>
    <message>
        <source>Half-life</source>
        <translation>半衰期</translation>
    </message>
    <message>
        <source>How soon the estimate forgets half of what it has counted. Less answers sooner, and more is steadier.</source>
        <translation>推估多快會忘掉一半已計入的量。值越小反應越快，越大則越穩定。</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>回合</translation>
    </message>
    <message>
        <source>In the peak hour</source>
        <translation>尖峰小時比例</translation>
    </message>
    <message>
        <source>The share of a day&apos;s trips that the estimate takes to fall in the busiest hour.</source>
        <translation>推估假設全日旅次中，落在最繁忙一小時的比例。</translation>
    </message>
    <message>
        <source>Guides drivers</source>
        <translation>引導駕駛人</translation>
    </message>
    <message>
        <source>Whether drivers plan on the estimate&apos;s times, and not on those of empty roads.</source>
        <translation>駕駛人是否依推估的時間規劃路線，而非依道路淨空時的時間。</translation>
    </message>
    <message>
        <source>this island has room for {} landmarks, towers and kinds of place, and there are {}; use more chunks</source>
        <translation>這座島可容納 {} 個地標、大樓與場所類型，目前卻有 {} 個；請增加區塊</translation>
    </message>
    <message>
        <source>cars cannot drive on a fairground; set people.car_share to 0</source>
        <translation>汽車不能在園遊會場行駛；請將 people.car_share 設為 0</translation>
    </message>
    <message>
        <source>cars can drive on up to {0} × {0} blocks; lower city.blocks, or set people.car_share to 0</source>
        <translation>汽車最多可在 {0} × {0} 個街區行駛；請調低 city.blocks，或將 people.car_share 設為 0</translation>
    </message>
    <message>
        <source>two cars cannot pass on a road of {} m; use at least {}, or set people.car_share to 0</source>
        <translation>{} m 寬的道路無法會車；請至少用 {}，或將 people.car_share 設為 0</translation>
    </message>
    <message>
        <source>the figures use this name for themselves; call the activity something else</source>
        <translation>指標已使用這個名稱；請為活動另取名稱</translation>
    </message>
    <message>
        <source>the groups&apos; shares would add up to {:.4g}; keep them within 1</source>
        <translation>各群組的比例合計會是 {:.4g}；請勿超過 1</translation>
    </message>
    <message>
        <source>timetable.{} is at the same time; move or remove one of them</source>
        <translation>與 timetable.{} 的時間相同；請移動或移除其中之一</translation>
    </message>
    <message>
        <source>the ring would end inside the centre; use at least city.centre_reach ({})</source>
        <translation>中環的邊界會落在市中心內；請至少設為 city.centre_reach（{}）</translation>
    </message>
    <message>
        <source>nobody would have a home; keep a kind of place whose role is home, with tags such as building=*</source>
        <translation>所有人都會沒有住家；請保留一種角色為住家的場所類型，並設定 building=* 之類的標籤</translation>
    </message>
    <message>
        <source>nobody would have a home; keep a kind of place whose role is home, with a weight above 0 in at least one zone</source>
        <translation>所有人都會沒有住家；請保留一種角色為住家的場所類型，並至少在一個分區給它大於 0 的權重</translation>
    </message>
    <message>
        <source>{} blocks cannot hold {} kinds of place; use a larger city or fewer kinds</source>
        <translation>{} 個街區容不下 {} 種場所類型；請加大城市或減少類型</translation>
    </message>
    <message>
        <source>{} blocks cannot hold {} towers and {} kinds of place; use a larger city or fewer towers</source>
        <translation>{} 個街區容不下 {} 棟大樓與 {} 種場所類型；請加大城市或減少大樓</translation>
    </message>
    <message>
        <source>no {} is built; give it a weight in some zone, or floors in a tower</source>
        <translation>沒有建造任何 {}；請在某個分區給它權重，或在大樓中給它樓層</translation>
    </message>
    <message>
        <source>the slowest would take over 24 days to cross the city; raise the walking speed</source>
        <translation>最慢的人要超過 24 天才能穿越城市；請調高步行速率</translation>
    </message>
    <message>
        <source>the text to be saved would not read back as this scenario</source>
        <translation>要儲存的文字讀回後，會與此情境不同</translation>
    </message>
    <message>
        <source>lower people.count to {} or fewer</source>
        <translation>請將 people.count 調到 {} 以下</translation>
    </message>
    <message>
        <source>lower people.count to {} or fewer, or lower {}</source>
        <translation>請將 people.count 調到 {} 以下，或調低 {}</translation>
    </message>
    <message>
        <source>lower {}</source>
        <translation>請調低 {}</translation>
    </message>
    <message>
        <source>this run would need about {} of memory ({} for the people and {} for the city), and there is {}; {}</source>
        <translation>此模擬約需 {} 的記憶體（居民 {}，城市 {}），但只有 {}；{}</translation>
    </message>
    <message>
        <source>the rules have acted more than {} times in ten minutes, now most by {}</source>
        <translation>規則在十分鐘內動作超過 {} 次，目前以 {} 最多</translation>
    </message>
    <message>
        <source>a rule acts at every tick at which it holds; let it hold only once, with began</source>
        <translation>規則在每個成立的週期都會動作；請用 began 讓它只成立一次</translation>
    </message>
    <message>
        <source>there is no display to open a window on. Start it from a desktop, or under xvfb-run for a screenshot; workaday-cli runs scenarios with no display.</source>
        <translation>沒有可開啟視窗的顯示器。請從桌面啟動，若要擷取螢幕畫面可用 xvfb-run；workaday-cli 不需顯示器即可執行情境。</translation>
    </message>
    <message>
        <source>the 3-D view needs OpenGL 3.3, and this display does not offer it. Install a graphics driver or Mesa; workaday-cli runs scenarios without one.</source>
        <translation>3D 畫面需要 OpenGL 3.3，但此顯示器不支援。請安裝顯示卡驅動程式或 Mesa；workaday-cli 不需要這些即可執行情境。</translation>
    </message>
    <message>
        <source>--set: a saved run&apos;s past cannot be changed; open it, and branch</source>
        <translation>--set：已儲存模擬的過去無法變更；請開啟後建立分支</translation>
    </message>
    <message>
        <source>the run has not begun by then; use &quot;{}&quot; or later</source>
        <translation>那時模擬尚未開始；請用「{}」或更晚的時間</translation>
    </message>
    <message>
        <source>--size: cannot be {0}; use WxH from {1}x{2} to {3}x{3}</source>
        <translation>--size：不能是 {0}；請用 {1}x{2} 到 {3}x{3} 之間的 WxH</translation>
    </message>
    <message>
        <source>--screenshot: &quot;{}&quot; does not end in .png; name a PNG file</source>
        <translation>--screenshot：「{}」不是以 .png 結尾；請指定 PNG 檔</translation>
    </message>
    <message>
        <source>--screenshot: there is no folder {}; make it first</source>
        <translation>--screenshot：沒有資料夾 {}；請先建立</translation>
    </message>
    <message>
        <source>{}
See workaday --help</source>
        <translation>{}
請參閱 workaday --help</translation>
    </message>
    <message>
        <source>the spans of &quot;{}&quot; fill the whole week; shorten one first</source>
        <translation>「{}」的時段已占滿整週；請先縮短其中一個</translation>
    </message>
    <message>
        <source>a fit cannot change this; it changes numbers, ranges and curves over the day, but for the seed and the number of people</source>
        <translation>擬合無法變更此項；它只變更數值、範圍與一天中的曲線，但不含種子與人數</translation>
    </message>
    <message>
        <source>people.count: there is nobody, so no day to fit</source>
        <translation>people.count：沒有任何人，因此沒有可擬合的一天</translation>
    </message>
    <message>
        <source>{}: cannot be copied to {}: {}</source>
        <translation>{}：無法複製到 {}：{}</translation>
    </message>
    <message>
        <source>interrupted; {}</source>
        <translation>已中斷；{}</translation>
    </message>
    <message>
        <source>the changes are no better on the seeds that the search never saw; keep the scenario as it was</source>
        <translation>在搜尋未曾見過的種子上，這些變更並沒有更好；請保留原本的情境</translation>
    </message>
    <message>
        <source>{} holds the run up to &quot;{}&quot;</source>
        <translation>{} 含有到「{}」為止的模擬</translation>
    </message>
    <message>
        <source>what could be written of the run went to {}</source>
        <translation>模擬中能寫出的部分已存到 {}</translation>
    </message>
    <message>
        <source>{}, and {} is as it was</source>
        <translation>{}，而 {} 維持原樣</translation>
    </message>
    <message>
        <source>{}: another program has replaced or moved it while it was being written</source>
        <translation>{}：寫入期間被另一個程式取代或移動了</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>持續</translation>
    </message>
    <message>
        <source>Days to run</source>
        <translation>模擬天數</translation>
    </message>
    <message>
        <source>Floor range</source>
        <translation>樓層範圍</translation>
    </message>
    <message>
        <source>Lift cars</source>
        <translation>車廂數</translation>
    </message>
    <message>
        <source>Car ownership</source>
        <translation>汽車持有</translation>
    </message>
    <message>
        <source>{} could be at night or in the afternoon; use a 24-hour clock, or AM and PM</source>
        <translation>{} 可能是夜間，也可能是下午；請使用 24 小時制，或加上 AM 與 PM</translation>
    </message>
    <message>
        <source>experiment.samples: Sobol indices from so few are rough; use 256 or more</source>
        <translation>experiment.samples：樣本這麼少，Sobol 指數會很粗略；請使用 256 以上</translation>
    </message>
    <message>
        <source>{}: the file unpacks to over {} times its size, which no map does; download it again</source>
        <translation>{}：檔案解壓縮後超過原大小的 {} 倍，地圖不會如此；請重新下載</translation>
    </message>
    <message>
        <source>--out: {} is a sweep&apos;s experiment, and would be lost; name another file</source>
        <translation>--out：{} 是某次掃描的實驗，會因此遺失；請指定其他檔案</translation>
    </message>
    <message>
        <source>empty land has no block for a tower with floors; use 0, or another kind of city</source>
        <translation>空地沒有可蓋多層大樓的街廓；請使用 0，或改用其他類型的城市</translation>
    </message>
    <message>
        <source>the picture could not be drawn; try a smaller --size</source>
        <translation>無法繪製圖片；請試試較小的 --size</translation>
    </message>
    <message>
        <source>{}: the table is too large; a target has a row for each time of day, and at most {} rows and {} cells</source>
        <translation>{}：表格太大；目標中每個時間只需一列，且最多 {} 列、{} 個儲存格</translation>
    </message>
    <message>
        <source>there is no header in the first {} lines; begin the table with the line {}</source>
        <translation>前 {} 行沒有標題列；表格的第一行請寫 {}</translation>
    </message>
    <message>
        <source>the map has {:.0f} km of streets and paths, and the limit is {:.0f} km</source>
        <translation>地圖有 {:.0f} 公里的街道與步道，上限為 {:.0f} 公里</translation>
    </message>
    <message>
        <source>The considerations count for nothing until the scorer is &quot;considerations&quot;.</source>
        <translation>評分方式設為 &quot;considerations&quot; 之前，各項考量都不起作用。</translation>
    </message>
    <message>
        <source>The curve of {} never rises above 0, so it rules out whatever it is for.</source>
        <translation>{} 的曲線從未高於 0，因此會排除它適用的所有選項。</translation>
    </message>
    <message>
        <source>Their highest need, {} at {:.2f}, was ruled out: the consideration “{}” gave 0.</source>
        <translation>最高的需求 {}（{:.2f}）被排除了：考量「{}」的值為 0。</translation>
    </message>
    <message>
        <source>{}: there are too many, or one is too long; give at most {}, of 400 bytes each</source>
        <translation>{}：數量太多，或其中一個太長；最多 {} 個，每個最多 400 位元組</translation>
    </message>
    <message>
        <source>The mean walking pace. The town has a toy pace, so that its few blocks take as long as a city.</source>
        <translation>平均步行速度。小鎮採用玩具般的速度，讓走過它少數幾個街區的時間和一座城市相當。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>The window&apos;s chart: lines, heat or sensitivity, and then the varied keys on its axes. If that does not suit the design, the window chooses.</source>
        <translation>視窗中的圖表：lines、heat 或 sensitivity，後接各軸上變動的鍵。若不適合實驗設計，則由視窗決定。</translation>
    </message>
</context>
<context>
    <name>DayCharts</name>
    <message>
        <source>Mean of each need</source>
        <translation>各需求的平均值</translation>
    </message>
    <message>
        <source>Departures per ten minutes</source>
        <translation>每十分鐘的出發量</translation>
    </message>
    <message>
        <source>Peak: %L1 % of people, %2 today</source>
        <translation>尖峰：%L1 % 的人，今天 %2</translation>
    </message>
    <message>
        <source>Peak: %L1 % of people, %2 yesterday</source>
        <translation>尖峰：%L1 % 的人，昨天 %2</translation>
    </message>
    <message>
        <source>Nothing is recorded before this moment</source>
        <translation>此刻之前沒有任何紀錄</translation>
    </message>
    <message>
        <source>Nobody has set off in the last 24 hours</source>
        <translation>過去 24 小時沒有人出發</translation>
    </message>
    <message>
        <source>What people are doing</source>
        <translation>大家在做什麼</translation>
    </message>
    <message>
        <source>Most waiting at once</source>
        <translation>同時等候的最多人數</translation>
    </message>
    <message>
        <source>in lines</source>
        <translation>排隊</translation>
    </message>
    <message>
        <source>at lifts</source>
        <translation>等電梯</translation>
    </message>
    <message>
        <source>Vehicles under way</source>
        <translation>行駛中的車輛</translation>
    </message>
    <message>
        <source>Mean speed, km/h</source>
        <translation>平均速率（km/h）</translation>
    </message>
    <message>
        <source>Cars parked away from home</source>
        <translation>停在住家以外的汽車</translation>
    </message>
    <message>
        <source>Setting off per ten minutes</source>
        <translation>每十分鐘的出發量</translation>
    </message>
    <message>
        <source>on foot</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>on foot %L1 %</source>
        <translation>步行 %L1 %</translation>
    </message>
    <message>
        <source>by car</source>
        <translation>開車</translation>
    </message>
    <message>
        <source>by car %L1 %</source>
        <translation>開車 %L1 %</translation>
    </message>
    <message>
        <source>Driving time lost</source>
        <translation>損失的行車時間</translation>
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
        <translation>一</translation>
    </message>
    <message>
        <source>Tu</source>
        <translation>二</translation>
    </message>
    <message>
        <source>We</source>
        <translation>三</translation>
    </message>
    <message>
        <source>Th</source>
        <translation>四</translation>
    </message>
    <message>
        <source>Fr</source>
        <translation>五</translation>
    </message>
    <message>
        <source>Sa</source>
        <translation>六</translation>
    </message>
    <message>
        <source>Su</source>
        <translation>日</translation>
    </message>
    <message>
        <source>Monday</source>
        <translation>星期一</translation>
    </message>
    <message>
        <source>Tuesday</source>
        <translation>星期二</translation>
    </message>
    <message>
        <source>Wednesday</source>
        <translation>星期三</translation>
    </message>
    <message>
        <source>Thursday</source>
        <translation>星期四</translation>
    </message>
    <message>
        <source>Friday</source>
        <translation>星期五</translation>
    </message>
    <message>
        <source>Saturday</source>
        <translation>星期六</translation>
    </message>
    <message>
        <source>Sunday</source>
        <translation>星期日</translation>
    </message>
</context>
<context>
    <name>DockLayout</name>
    <message>
        <source>Knobs</source>
        <translation>旋鈕</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>情境</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>試算</translation>
    </message>
    <message>
        <source>Overseer</source>
        <translation>總覽</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>檢閱器</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日誌</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>決策模式</translation>
    </message>
    <message>
        <source>Performance</source>
        <translation>效能</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建造</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編輯清單</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>Query</source>
        <translation>查詢</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>計分板</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>實驗</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>擬合</translation>
    </message>
</context>
<context>
    <name>EditWords</name>
    <message>
        <source>eastward</source>
        <translation>往東</translation>
    </message>
    <message>
        <source>westward</source>
        <translation>往西</translation>
    </message>
    <message>
        <source>northward</source>
        <translation>往北</translation>
    </message>
    <message>
        <source>southward</source>
        <translation>往南</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>改為 %1</translation>
    </message>
    <message>
        <source>%L1 m high</source>
        <translation>高 %L1 m</translation>
    </message>
    <message>
        <source>seats for %L1</source>
        <translation>容量 %L1</translation>
    </message>
    <message>
        <source>open %L1–%L2 h</source>
        <translation>%L1–%L2 點開放</translation>
    </message>
    <message>
        <source>parking for %L1</source>
        <translation>%L1 個停車位</translation>
    </message>
    <message>
        <source>building</source>
        <translation>建築物</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>a new street</source>
        <translation>新街道</translation>
    </message>
    <message>
        <source>build %1 on %2</source>
        <translation>在 %2 建造 %1</translation>
    </message>
    <message>
        <source>zone for %1 by %2</source>
        <translation>在 %2 旁劃設 %1 分區</translation>
    </message>
    <message>
        <source>clear land by %1</source>
        <translation>清空 %1 旁的土地</translation>
    </message>
    <message>
        <source>demolish the %1 on %2</source>
        <translation>拆除 %2 的 %1</translation>
    </message>
    <message>
        <source>change the %1 on %2</source>
        <translation>變更 %2 的 %1</translation>
    </message>
    <message>
        <source>draw %L1 m of %2</source>
        <translation>鋪設 %L1 m 的 %2</translation>
    </message>
    <message>
        <source>draw a footpath of %L1 m by %2</source>
        <translation>在 %2 旁鋪設 %L1 m 的步道</translation>
    </message>
    <message>
        <source>remove a stretch of %1</source>
        <translation>移除一段 %1</translation>
    </message>
    <message>
        <source>remove the footpath by %1</source>
        <translation>移除 %1 旁的步道</translation>
    </message>
    <message>
        <source>remove a crossing of %1</source>
        <translation>移除 %1 的穿越道</translation>
    </message>
    <message>
        <source>close %1</source>
        <translation>封閉 %1</translation>
    </message>
    <message>
        <source>close %1 to cars</source>
        <translation>禁止汽車通行 %1</translation>
    </message>
    <message>
        <source>close the footpath by %1</source>
        <translation>封閉 %1 旁的步道</translation>
    </message>
    <message>
        <source>make %1 one-way, %2</source>
        <translation>將 %1 改為%2單行</translation>
    </message>
    <message>
        <source>make %1 two-way</source>
        <translation>將 %1 改為雙向</translation>
    </message>
    <message>
        <source>limit %2 to %L1 km/h</source>
        <translation>將 %2 的速限設為 %L1 km/h</translation>
    </message>
    <message>
        <source>give %1 priority</source>
        <translation>讓 %1 優先通行</translation>
    </message>
    <message>
        <source>make %1 give way</source>
        <translation>讓 %1 須讓路</translation>
    </message>
    <message>
        <source>add signals on %1</source>
        <translation>在 %1 新增號誌</translation>
    </message>
    <message>
        <source>remove signals on %1</source>
        <translation>移除 %1 的號誌</translation>
    </message>
    <message>
        <source>add a crossing of %1</source>
        <translation>在 %1 新增穿越道</translation>
    </message>
    <message>
        <source>Does not fit: %1</source>
        <translation>不適用：%1</translation>
    </message>
    <message>
        <source>In force until %1</source>
        <translation>生效至%1</translation>
    </message>
    <message>
        <source>In force</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>Over since %1</source>
        <translation>已於%1 結束</translation>
    </message>
    <message>
        <source>Scheduled from %1 until %2</source>
        <translation>排定從%1 到%2</translation>
    </message>
    <message>
        <source>Scheduled from %1</source>
        <translation>排定從%1 起</translation>
    </message>
    <message>
        <source>%L1&#xa0;×&#xa0;%L2&#xa0;m</source>
        <translation>%L1&#xa0;×&#xa0;%L2&#xa0;m</translation>
    </message>
    <message>
        <source>the land at %1,%2</source>
        <translation>位於 %1,%2 的土地</translation>
    </message>
</context>
<context>
    <name>EventSentence</name>
    <message>
        <source>%1 set off for %2 to %3.</source>
        <translation>%1 前往 %2，出發去 %3。</translation>
    </message>
    <message>
        <source>%1 arrived at %2.</source>
        <translation>%1 抵達 %2。</translation>
    </message>
    <message>
        <source>%1 started %3 at %2.</source>
        <translation>%1 在 %2 開始 %3。</translation>
    </message>
    <message>
        <source>%1 finished %3 at %2.</source>
        <translation>%1 在 %2 結束 %3。</translation>
    </message>
    <message>
        <source>%1 had nothing to do at %2.</source>
        <translation>%1 在 %2 無事可做。</translation>
    </message>
    <message>
        <source>%1 crossed %2, heading for %3.</source>
        <translation>%1 穿過 %2，前往 %3。</translation>
    </message>
    <message>
        <source>%1 took “%2” from %3 to %4.</source>
        <translation>%1 經由「%2」從 %3到 %4。</translation>
    </message>
    <message>
        <source>%1 called lift “%2” to go from %3 to %4.</source>
        <translation>%1 叫了電梯「%2」，要從 %3到 %4。</translation>
    </message>
    <message>
        <source>%1 boarded lift “%2” to go from %3 to %4.</source>
        <translation>%1 搭上電梯「%2」，要從 %3到 %4。</translation>
    </message>
    <message>
        <source>%1 joined the line at %2.</source>
        <translation>%1 在 %2 開始排隊。</translation>
    </message>
    <message>
        <source>%1 was served at %2.</source>
        <translation>%1 在 %2 獲得服務。</translation>
    </message>
    <message>
        <source>%1 reserved a seat at %2.</source>
        <translation>%1 在 %2 訂了位。</translation>
    </message>
    <message>
        <source>%1 paid %2 at %3.</source>
        <translation>%1 在 %3 支付了 %2。</translation>
    </message>
    <message>
        <source>%1 answered the repair request from %2.</source>
        <translation>%1 受理了 %2 的報修。</translation>
    </message>
    <message>
        <source>%1 repaired %2.</source>
        <translation>%1 修好了 %2。</translation>
    </message>
    <message>
        <source>%1 asked for a repair.</source>
        <translation>%1 提出報修。</translation>
    </message>
    <message>
        <source>%1 closed for want of customers.</source>
        <translation>%1 因沒有顧客而歇業。</translation>
    </message>
    <message>
        <source>%1 lost its tenant, whose workers were unhappy.</source>
        <translation>%1 的租戶因員工不快樂而退租。</translation>
    </message>
    <message>
        <source>%1 was let to a new tenant.</source>
        <translation>%1 租給了新租戶。</translation>
    </message>
    <message>
        <source>The day ended, and rent fell due.</source>
        <translation>一天結束，租金到期。</translation>
    </message>
    <message>
        <source>%1 waited to cross, heading for %2.</source>
        <translation>%1 等著過馬路，要前往 %2。</translation>
    </message>
    <message>
        <source>%1 drove off from %2, heading for %3.</source>
        <translation>%1 從 %2 開車前往 %3。</translation>
    </message>
    <message>
        <source>%1 found no space at %2, and drove on to %3.</source>
        <translation>%1 在 %2 找不到車位，續往 %3。</translation>
    </message>
    <message>
        <source>%1 parked at %2.</source>
        <translation>%1 把車停在 %2。</translation>
    </message>
    <message>
        <source>Through traffic: %1 came along %2, to leave by %3.</source>
        <translation>過境車流：%1從 %2 駛入，將由 %3 離開。</translation>
    </message>
    <message>
        <source>Through traffic: %1 left the city.</source>
        <translation>過境車流：%1已離開城市。</translation>
    </message>
    <message>
        <source>To clear a gridlock, %1 was towed away.</source>
        <translation>為排除交通癱瘓，%1已被拖吊。</translation>
    </message>
    <message>
        <source>the car of person %1</source>
        <translation>居民 %1 的車</translation>
    </message>
    <message>
        <source>a car</source>
        <translation>一輛汽車</translation>
    </message>
    <message>
        <source>a van</source>
        <translation>一輛廂型車</translation>
    </message>
    <message>
        <source>a lorry</source>
        <translation>一輛貨車</translation>
    </message>
    <message>
        <source>A collision between %1 and %2.</source>
        <translation>%1與%2發生碰撞。</translation>
    </message>
    <message>
        <source>person %1, on foot</source>
        <translation>步行中的居民 %1</translation>
    </message>
    <message>
        <source>%1 went to fetch the car from %2, heading for %3.</source>
        <translation>%1 到 %2 取車，要前往 %3。</translation>
    </message>
    <message>
        <source>%1 walked towards the car at %2, to drive to %3.</source>
        <translation>%1 走向停在 %2 的車，要開往 %3。</translation>
    </message>
    <message>
        <source>%1 set out on foot for %2, as driving would save too little.</source>
        <translation>%1 步行前往 %2，因為開車省不了多少時間。</translation>
    </message>
    <message>
        <source>%1 set out on foot for %2, for want of parking.</source>
        <translation>%1 步行前往 %2，因為沒有停車位。</translation>
    </message>
    <message>
        <source>%1 set out on foot for %2, as no road leads there.</source>
        <translation>%1 步行前往 %2，因為沒有道路可達。</translation>
    </message>
    <message>
        <source>%1 walked on towards %2.</source>
        <translation>%1 繼續走向 %2。</translation>
    </message>
    <message>
        <source>%1 took to the street, heading for %2.</source>
        <translation>%1 走上街道，前往 %2。</translation>
    </message>
    <message>
        <source>%1 came in at %2.</source>
        <translation>%1 從 %2 進城。</translation>
    </message>
    <message>
        <source>%1, a newcomer, moved in at %2.</source>
        <translation>新居民 %1 遷入 %2。</translation>
    </message>
    <message>
        <source>%1 found a home, and moved in at %2.</source>
        <translation>%1 找到住家，遷入 %2。</translation>
    </message>
    <message>
        <source>A rule told %1 to leave the city.</source>
        <translation>規則要 %1 離開城市。</translation>
    </message>
    <message>
        <source>The rules stopped telling %1 where to go.</source>
        <translation>規則不再指定 %1 的去處。</translation>
    </message>
    <message>
        <source>A rule sent %1 to %2 to %3.</source>
        <translation>規則派 %1 到 %2 去 %3。</translation>
    </message>
    <message>
        <source>A rule sent %1 to %2.</source>
        <translation>規則派 %1 到 %2。</translation>
    </message>
    <message>
        <source>A rule lowered the need “%2” of %1 by %3.</source>
        <translation>規則將 %1 的需求「%2」降低了 %3。</translation>
    </message>
    <message>
        <source>A rule raised the need “%2” of %1 by %3.</source>
        <translation>規則將 %1 的需求「%2」提高了 %3。</translation>
    </message>
    <message>
        <source>%1 said: “%2”</source>
        <translation>%1 說：「%2」</translation>
    </message>
    <message>
        <source>%1 told %2: “%3”</source>
        <translation>%1 對 %2 說：「%3」</translation>
    </message>
    <message>
        <source>The tally “%1” went down by %2.</source>
        <translation>計分「%1」減少了 %2。</translation>
    </message>
    <message>
        <source>The tally “%1” went up by %2.</source>
        <translation>計分「%1」增加了 %2。</translation>
    </message>
    <message>
        <source>%3 lost %2 in the tally “%1”.</source>
        <translation>%3 在計分「%1」失去 %2 分。</translation>
    </message>
    <message>
        <source>%3 scored %2 in the tally “%1”.</source>
        <translation>%3 在計分「%1」得到 %2 分。</translation>
    </message>
    <message>
        <source>The rules stopped, at a fault on line %1.</source>
        <translation>規則因第 %1 行的錯誤而停止。</translation>
    </message>
    <message>
        <source>The rules stopped at a fault.</source>
        <translation>規則因錯誤而停止。</translation>
    </message>
    <message>
        <source>%1 left the city for good, as their job had gone.</source>
        <translation>%1 因失去工作而永遠離開了城市。</translation>
    </message>
    <message>
        <source>%1 left the city, which had no home for them any more.</source>
        <translation>%1 因城裡已沒有住家可住而離開。</translation>
    </message>
    <message>
        <source>%1 left the city, as a rule told them to.</source>
        <translation>%1 依規則指示離開了城市。</translation>
    </message>
    <message>
        <source>%1 was unhappy, and moved out of %2.</source>
        <translation>%1 因不快樂而遷出 %2。</translation>
    </message>
    <message>
        <source>%1 found no seat at %2.</source>
        <translation>%1 在 %2 找不到座位。</translation>
    </message>
    <message>
        <source>%1 balked at the line at %2.</source>
        <translation>%1 看到 %2 的隊伍就打消念頭。</translation>
    </message>
    <message>
        <source>%1 gave up waiting at %2.</source>
        <translation>%1 在 %2 放棄等候。</translation>
    </message>
    <message>
        <source>%1 found %2 closed.</source>
        <translation>%1 發現 %2 沒開。</translation>
    </message>
    <message>
        <source>%1 came to the end of “%2”.</source>
        <translation>%1 完成了「%2」。</translation>
    </message>
    <message>
        <source>%1 gave up “%2”.</source>
        <translation>%1 放棄了「%2」。</translation>
    </message>
    <message>
        <source>%1 began “%2”.</source>
        <translation>%1 開始了「%2」。</translation>
    </message>
    <message>
        <source>%1 went on with “%2”, with %3 as the target.</source>
        <translation>%1 繼續「%2」，目標是 %3。</translation>
    </message>
    <message>
        <source>%1 went on with “%2”.</source>
        <translation>%1 繼續「%2」。</translation>
    </message>
    <message>
        <source>%1 found nowhere to %2, and lost %3 of happiness.</source>
        <translation>%1 找不到地方 %2，幸福度減少 %3。</translation>
    </message>
    <message>
        <source>%1 lost %2 of happiness to %3 at %4.</source>
        <translation>%1 在 %4 因%3，幸福度減少 %2。</translation>
    </message>
    <message>
        <source>%1 lost %2 of happiness to %3, heading for %4.</source>
        <translation>%1 前往 %4 途中因%3，幸福度減少 %2。</translation>
    </message>
    <message>
        <source>Car %1 of lift “%2” stopped at %3.</source>
        <translation>電梯「%2」的 %1 號車廂停靠 %3。</translation>
    </message>
    <message>
        <source>Car %1 of lift “%2” headed from %3 to %4.</source>
        <translation>電梯「%2」的 %1 號車廂從 %3駛往 %4。</translation>
    </message>
</context>
<context>
    <name>Film</name>
    <message>
        <source>A frame could not be drawn.</source>
        <translation>有一個影格無法繪製。</translation>
    </message>
    <message>
        <source>ffmpeg has failed: %1</source>
        <translation>ffmpeg 失敗：%1</translation>
    </message>
</context>
<context>
    <name>FitCharts</name>
    <message>
        <source>Share of the people by time of day</source>
        <translation>一天中各時間的人口比例</translation>
    </message>
    <message>
        <source>dashed: target · solid: simulation</source>
        <translation>虛線：目標 · 實線：模擬</translation>
    </message>
    <message>
        <source>dashed: target</source>
        <translation>虛線：目標</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: target %2, simulation %3</source>
        <translation>%1：目標 %2，模擬 %3</translation>
    </message>
    <message>
        <source>Error by round</source>
        <translation>各回合的誤差</translation>
    </message>
    <message>
        <source>in percentage points, on the search&apos;s own seeds</source>
        <translation>以百分點計，使用搜尋本身的種子</translation>
    </message>
    <message>
        <source>Round %L1: %L2 points</source>
        <translation>第 %L1 回合：%L2 個百分點</translation>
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
        <translation>持平</translation>
    </message>
    <message>
        <source>×%1 all day</source>
        <translation>全天 ×%1</translation>
    </message>
    <message>
        <source>×%1–%2, peak %3</source>
        <translation>×%1–%2，尖峰 %3</translation>
    </message>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Measuring the city&apos;s own day…</source>
        <translation>正在量測城市原本的一天…</translation>
    </message>
    <message>
        <source>Testing the result on new seeds…</source>
        <translation>正在用新的種子檢驗結果…</translation>
    </message>
    <message>
        <source>Round %L1 of %L2</source>
        <translation>第 %L1/%L2 回合</translation>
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
        <translation>各回合的變化</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>walking</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>開車</translation>
    </message>
</context>
<context>
    <name>FlowSketcher</name>
    <message>
        <source>%1 or more</source>
        <translation>%1 以上</translation>
    </message>
    <message>
        <source>People an hour, at the peak</source>
        <translation>尖峰每小時人數</translation>
    </message>
    <message>
        <source>Vehicles an hour, at the peak</source>
        <translation>尖峰每小時車輛數</translation>
    </message>
    <message>
        <source>%L1 % or more</source>
        <translation>%L1 % 以上</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>Pavements: flow over capacity</source>
        <translation>人行道：流量容量比</translation>
    </message>
    <message>
        <source>Lanes: flow over capacity</source>
        <translation>車道：流量容量比</translation>
    </message>
    <message>
        <source>No edit to compare with yet</source>
        <translation>尚無可比較的編輯</translation>
    </message>
    <message>
        <source>%1 more</source>
        <translation>增加 %1</translation>
    </message>
    <message>
        <source>%1 fewer</source>
        <translation>減少 %1</translation>
    </message>
    <message>
        <source>Change in people an hour</source>
        <translation>每小時人數的變化</translation>
    </message>
    <message>
        <source>Change in vehicles an hour</source>
        <translation>每小時車輛數的變化</translation>
    </message>
    <message>
        <source>The city has no %1</source>
        <translation>城市裡沒有 %1</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>%1 min or more</source>
        <translation>%1 分鐘以上</translation>
    </message>
    <message>
        <source>Walk to the nearest %1</source>
        <translation>步行到最近的 %1</translation>
    </message>
    <message>
        <source>Working out the change…</source>
        <translation>正在計算變化…</translation>
    </message>
</context>
<context>
    <name>Glossary</name>
    <message>
        <source>A keyword.</source>
        <translation>關鍵字。</translation>
    </message>
    <message>
        <source>A type.</source>
        <translation>型別。</translation>
    </message>
    <message>
        <source>An option, now %1.</source>
        <translation>選項，目前為 %1。</translation>
    </message>
    <message>
        <source>A choice of an option.</source>
        <translation>選項的可選值。</translation>
    </message>
    <message>
        <source>A value of type %1.</source>
        <translation>%1 型別的值。</translation>
    </message>
    <message>
        <source>A table of the scenario, to declare with “from csv”.</source>
        <translation>情境中的資料表，以「from csv」宣告。</translation>
    </message>
    <message>
        <source>A variable of this rule.</source>
        <translation>這條規則的變數。</translation>
    </message>
</context>
<context>
    <name>HeatMap</name>
    <message>
        <source>%1 % happy</source>
        <translation>幸福度 %1 %</translation>
    </message>
    <message>
        <source>%1 % happy: %2</source>
        <translation>幸福度 %1 %：%2</translation>
    </message>
    <message>
        <source>Unhappiness at home and at work</source>
        <translation>住家與工作地點的不快樂程度</translation>
    </message>
    <message>
        <source>People there, on average</source>
        <translation>平均在場人數</translation>
    </message>
    <message>
        <source>Walkers an hour</source>
        <translation>每小時行人數</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>About Workaday</source>
        <translation>關於 Workaday</translation>
    </message>
    <message>
        <source>Cities of people who decide for themselves.</source>
        <translation>人人自己做主的城市。</translation>
    </message>
    <message>
        <source>Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>依 GNU 通用公共授權條款第 3 版釋出的自由軟體，不提供任何擔保。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>使用手冊(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts and camera</source>
        <translation>快速鍵與鏡頭(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;About Workaday</source>
        <translation>關於 Workaday(&amp;A)</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>開始導覽(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Examples…</source>
        <translation>範例(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Welcome…</source>
        <translation>歡迎(&amp;W)…</translation>
    </message>
</context>
<context>
    <name>Intent</name>
    <message>
        <source>demolish %1</source>
        <translation>拆除 %1</translation>
    </message>
    <message>
        <source>a tower&apos;s size follows from its floors</source>
        <translation>大樓的大小由樓層決定</translation>
    </message>
    <message>
        <source>drag to resize %1</source>
        <translation>拖曳以調整 %1 的大小</translation>
    </message>
    <message>
        <source>resize %1 to %2</source>
        <translation>將 %1 的大小調整為 %2</translation>
    </message>
    <message>
        <source>nobody drives in this city; raise people.car_share</source>
        <translation>這座城市沒有人開車；請調高 people.car_share</translation>
    </message>
    <message>
        <source>set the parking spaces of %2 to %L1</source>
        <translation>將 %2 的停車位設為 %L1 個</translation>
    </message>
    <message>
        <source>no kind of place is a car park; add one in the Scenario dock</source>
        <translation>沒有任何場所類型是停車場；請在「情境」面板新增</translation>
    </message>
    <message>
        <source>change %1</source>
        <translation>變更 %1</translation>
    </message>
    <message>
        <source>drag to paint a zone</source>
        <translation>拖曳以劃設分區</translation>
    </message>
    <message>
        <source>the period that is chosen is already over</source>
        <translation>所選的期間已經結束</translation>
    </message>
    <message>
        <source>reopen the footpath</source>
        <translation>重新開放步道</translation>
    </message>
    <message>
        <source>reopen %1</source>
        <translation>重新開放 %1</translation>
    </message>
    <message>
        <source>signals need a junction of three or more arms</source>
        <translation>號誌需要三岔以上的路口</translation>
    </message>
    <message>
        <source>choose its other end</source>
        <translation>選擇另一端</translation>
    </message>
    <message>
        <source>start here</source>
        <translation>從這裡開始</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>%1 (replay)</source>
        <translation>%1（重播）</translation>
    </message>
    <message>
        <source>there</source>
        <extracomment>Heads the column of how many people are doing an activity.</extracomment>
        <translation>在場</translation>
    </message>
    <message>
        <source>en route</source>
        <extracomment>Heads the column of how many people are on their way to an activity.</extracomment>
        <translation>途中</translation>
    </message>
</context>
<context>
    <name>MapChoice</name>
    <message>
        <source>OpenStreetMap extracts (*.osm *.osm.gz *.osm.bz2 *.pbf);;All files (*)</source>
        <translation>OpenStreetMap 擷取檔 (*.osm *.osm.gz *.osm.bz2 *.pbf);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>The scenario&apos;s map is no longer where it was.</source>
        <translation>此情境的地圖已不在原來的位置。</translation>
    </message>
    <message>
        <source>&amp;Find the map…</source>
        <translation>尋找地圖(&amp;F)…</translation>
    </message>
    <message>
        <source>Find %1</source>
        <translation>尋找 %1</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>Workaday cannot start: %1</source>
        <translation>Workaday 無法啟動：%1</translation>
    </message>
</context>
<context>
    <name>MoodKey</name>
    <message>
        <source>chief cause</source>
        <translation>主因</translation>
    </message>
    <message>
        <source>unhappy</source>
        <extracomment>Heads the column of how many people are unhappy for each cause.</extracomment>
        <translation>不快樂</translation>
    </message>
    <message>
        <source>A longer bar is more happiness lost.</source>
        <translation>長條越長，損失的幸福度越多。</translation>
    </message>
</context>
<context>
    <name>OrderQueue</name>
    <message>
        <source>An edit was not made: the scenario, the run or the playhead changed while it was checked.</source>
        <translation>有一項編輯未執行：檢查期間情境、模擬或播放頭已變更。</translation>
    </message>
    <message>
        <source>That edit has changed meanwhile.</source>
        <translation>該項編輯在此期間已變更。</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>They count when the scorer is “considerations”.</source>
        <translation>評分器為「考量」時才會計入。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 的%1</translation>
    </message>
    <message>
        <source>%1 not in use</source>
        <translation>未使用的%1</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Add a &amp;need…</source>
        <translation>新增需求(&amp;N)…</translation>
    </message>
    <message>
        <source>A need grows until someone acts on it.</source>
        <translation>需求會不斷增長，直到有人為它採取行動。</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>Add an &amp;activity…</source>
        <translation>新增活動(&amp;A)…</translation>
    </message>
    <message>
        <source>An activity relieves or worsens needs.</source>
        <translation>活動會緩解或加劇需求。</translation>
    </message>
    <message>
        <source>Kinds of place</source>
        <translation>場所類型</translation>
    </message>
    <message>
        <source>Add a kind of &amp;place…</source>
        <translation>新增場所類型(&amp;P)…</translation>
    </message>
    <message>
        <source>A place offers activities.</source>
        <translation>場所提供活動。</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Add a &amp;group…</source>
        <translation>新增群組(&amp;G)…</translation>
    </message>
    <message>
        <source>A group, such as students, has its own head, rates and weights.</source>
        <translation>群組（例如學生）有自己的決策模式、速率與權重。</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>特質</translation>
    </message>
    <message>
        <source>Add a &amp;trait…</source>
        <translation>新增特質(&amp;T)…</translation>
    </message>
    <message>
        <source>A trait, such as sporty, varies each person&apos;s weights.</source>
        <translation>特質（例如愛運動）讓每個人的權重有所不同。</translation>
    </message>
    <message>
        <source>Considerations</source>
        <translation>考量</translation>
    </message>
    <message>
        <source>Add a &amp;consideration…</source>
        <translation>新增考量(&amp;C)…</translation>
    </message>
    <message>
        <source>Each takes one input through a curve.</source>
        <translation>每項考量以一條曲線轉換一個輸入。</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>作息表</translation>
    </message>
    <message>
        <source>Add a &amp;line to the timetable…</source>
        <translation>新增作息表項目(&amp;L)…</translation>
    </message>
    <message>
        <source>People with the timetable head follow it.</source>
        <translation>採用作息表模式的人會遵循它。</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>腳本</translation>
    </message>
    <message>
        <source>Add a sc&amp;ript…</source>
        <translation>新增腳本(&amp;R)…</translation>
    </message>
    <message>
        <source>A script, such as getting lunch, is a list of steps.</source>
        <translation>腳本（例如去吃午餐）是一連串的步驟。</translation>
    </message>
    <message>
        <source>Schedules</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>Add a &amp;schedule…</source>
        <translation>新增日程(&amp;S)…</translation>
    </message>
    <message>
        <source>People with the routine head follow one.</source>
        <translation>採用例行模式的人會遵循一份日程。</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>時段</translation>
    </message>
    <message>
        <source>Add a s&amp;pan…</source>
        <translation>新增時段(&amp;P)…</translation>
    </message>
    <message>
        <source>A span fills some hours of the day.</source>
        <translation>時段占一天中的幾個小時。</translation>
    </message>
    <message>
        <source>One-offs</source>
        <translation>臨時事項</translation>
    </message>
    <message>
        <source>Add a &amp;one-off…</source>
        <translation>新增臨時事項(&amp;O)…</translation>
    </message>
    <message>
        <source>A one-off may interrupt a span.</source>
        <translation>臨時事項可能會打斷時段。</translation>
    </message>
    <message>
        <source>Towers</source>
        <translation>大樓</translation>
    </message>
    <message>
        <source>Add a &amp;tower…</source>
        <translation>新增大樓(&amp;T)…</translation>
    </message>
    <message>
        <source>A tower has floors of places, stairs and lifts.</source>
        <translation>大樓有一層層的場所，以及樓梯與電梯。</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>樓層</translation>
    </message>
    <message>
        <source>Add a set of &amp;floors…</source>
        <translation>新增樓層組(&amp;F)…</translation>
    </message>
    <message>
        <source>It is built once some floors hold a kind of place.</source>
        <translation>有樓層指定了場所類型後才會建造。</translation>
    </message>
    <message>
        <source>Connectors</source>
        <translation>升降設施</translation>
    </message>
    <message>
        <source>Add a &amp;connector…</source>
        <translation>新增升降設施(&amp;C)…</translation>
    </message>
    <message>
        <source>Stairs, escalators and lifts join the floors.</source>
        <translation>樓梯、電扶梯與電梯連接各樓層。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選項</translation>
    </message>
    <message>
        <source>Add an &amp;option…</source>
        <translation>新增選項(&amp;O)…</translation>
    </message>
    <message>
        <source>Rules read an option by its name, and a knob sets it.</source>
        <translation>規則以名稱讀取選項，其值由旋鈕設定。</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>資料表</translation>
    </message>
    <message>
        <source>Add a &amp;table…</source>
        <translation>新增資料表(&amp;T)…</translation>
    </message>
    <message>
        <source>A table gives rules the rows of a CSV file.</source>
        <translation>資料表將 CSV 檔的各列提供給規則。</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>新增…</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>General</source>
        <translation>一般</translation>
    </message>
    <message>
        <source>City</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>People</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>The flow estimate</source>
        <translation>流量推估</translation>
    </message>
    <message>
        <source>Scoring and choosing</source>
        <translation>評分與選擇</translation>
    </message>
    <message>
        <source>The random head</source>
        <translation>隨機模式</translation>
    </message>
    <message>
        <source>The routine head</source>
        <translation>例行模式</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Upkeep</source>
        <translation>維護</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>幸福度</translation>
    </message>
    <message>
        <source>The mix in each zone</source>
        <translation>各分區的組成</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>市中心</translation>
    </message>
    <message>
        <source>Ring</source>
        <translation>中環</translation>
    </message>
    <message>
        <source>Outskirts</source>
        <translation>郊區</translation>
    </message>
    <message>
        <source>Riverside</source>
        <translation>河岸</translation>
    </message>
</context>
<context>
    <name>OverseerTabs</name>
    <message>
        <source>Which table is shown</source>
        <translation>要顯示的表格</translation>
    </message>
    <message>
        <source>People</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>Vehicles</source>
        <translation>車輛</translation>
    </message>
</context>
<context>
    <name>PersonChart</name>
    <message>
        <source>Needs and activities, last three days</source>
        <translation>最近三天的需求與活動</translation>
    </message>
    <message>
        <source>╌ threshold</source>
        <translation>╌ 門檻</translation>
    </message>
</context>
<context>
    <name>PersonFacts</name>
    <message>
        <source>Schedule</source>
        <translation>日程</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>None: they are outside.</source>
        <translation>無：此人在城外。</translation>
    </message>
    <message>
        <source>None: they have moved out.</source>
        <translation>無：此人已遷出。</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>住家</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>a gap between spans</source>
        <translation>時段之間的空檔</translation>
    </message>
    <message>
        <source>“%1”, which interrupts %2</source>
        <translation>「%1」，打斷了%2</translation>
    </message>
    <message>
        <source>none: their needs decide</source>
        <translation>無：由需求決定</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>none: they gave the script up</source>
        <translation>無：已放棄腳本</translation>
    </message>
    <message>
        <source>none: the script has ended</source>
        <translation>無：腳本已結束</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步驟</translation>
    </message>
    <message>
        <source>out of the city, by %1</source>
        <translation>經由 %1 出城</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>幸福度</translation>
    </message>
    <message>
        <source>took %1</source>
        <translation>扣了 %1</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>遷出通知</translation>
    </message>
    <message>
        <source>Moved in</source>
        <translation>遷入時間</translation>
    </message>
    <message>
        <source>The city has no home for them. They come back when it has.</source>
        <translation>城裡沒有住家可給此人。有了之後就會回來。</translation>
    </message>
    <message>
        <source>None. They are outside.</source>
        <translation>無。此人在城外。</translation>
    </message>
    <message>
        <source>They have moved out.</source>
        <translation>此人已遷出。</translation>
    </message>
    <message>
        <source>Given: they are about to move out.</source>
        <translation>已提出：即將遷出。</translation>
    </message>
    <message>
        <source>None. They commute, and leave only if their workplace does.</source>
        <translation>無。此人是通勤者，只有工作地點遷走時才會離開。</translation>
    </message>
    <message>
        <source>Not given.</source>
        <translation>未提出。</translation>
    </message>
    <message>
        <source>Not yet. Unhappy midnights in a row: %L1 of %L2.</source>
        <translation>尚未提出。連續不快樂的午夜數：%L1/%L2。</translation>
    </message>
</context>
<context>
    <name>PickedSet</name>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>%1, the first %L2</source>
        <translation>%1，前 %L2 筆</translation>
    </message>
</context>
<context>
    <name>PlaceFacts</name>
    <message>
        <source>Demolished</source>
        <translation>已拆除</translation>
    </message>
    <message>
        <source>It no longer stands at this moment.</source>
        <translation>此刻它已不存在。</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>無路可達</translation>
    </message>
    <message>
        <source>No walk leads to it, so nobody can use it.</source>
        <translation>步行無法抵達，所以沒有人能使用。</translation>
    </message>
    <message>
        <source>Its own hours</source>
        <translation>自訂開放時間</translation>
    </message>
    <message>
        <source>all day</source>
        <translation>全天</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>Its own seats</source>
        <translation>自訂容量</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Its own spaces</source>
        <translation>自訂車位</translation>
    </message>
    <message>
        <source>Vacant</source>
        <translation>空置</translation>
    </message>
    <message>
        <source>since day %1; a new tenant comes on day %2</source>
        <translation>從第 %1 天起；新租戶將於第 %2 天進駐</translation>
    </message>
    <message>
        <source>%L1 of %L2 taken</source>
        <translation>已占用 %L1/%L2</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>座位</translation>
    </message>
    <message>
        <source>%1, %L2 reserved</source>
        <translation>%1，已預訂 %L2</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>排隊</translation>
    </message>
    <message>
        <source>none</source>
        <translation>無</translation>
    </message>
    <message>
        <source>%L1 waiting; the next can expect %L2 min</source>
        <translation>%L1 人等候中；下一位預計要等 %L2 分鐘</translation>
    </message>
    <message>
        <source>%L1 of %L2 spaces taken</source>
        <translation>車位已占用 %L1/%L2</translation>
    </message>
    <message>
        <source>%L1 parked, and always room for more</source>
        <translation>已停 %L1 輛，永遠有空位</translation>
    </message>
    <message>
        <source>no spaces</source>
        <translation>沒有車位</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>停車</translation>
    </message>
    <message>
        <source>%1, besides the residents&apos; own</source>
        <translation>%1，住戶自用的不計</translation>
    </message>
    <message>
        <source>Patronage</source>
        <translation>來客數</translation>
    </message>
    <message>
        <source>%L1 let in, %L2 refused</source>
        <translation>接待 %L1 人，拒絕 %L2 人</translation>
    </message>
    <message>
        <source>takings %1</source>
        <translation>營收 %1</translation>
    </message>
    <message>
        <source>rent paid %1</source>
        <translation>已付租金 %1</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>收支</translation>
    </message>
    <message>
        <source>run down</source>
        <translation>破舊</translation>
    </message>
    <message>
        <source>a repair is in hand</source>
        <translation>維修處理中</translation>
    </message>
    <message>
        <source>its repair request awaits an answer</source>
        <translation>已報修，等待受理</translation>
    </message>
    <message>
        <source>Wear</source>
        <translation>耗損</translation>
    </message>
    <message>
        <source>%L1, the mean of %L2 commuting this way</source>
        <translation>%L1（經此通勤的 %L2 人平均）</translation>
    </message>
    <message>
        <source>%L1, the mean of %L2 living here</source>
        <translation>%L1（住在這裡的 %L2 人平均）</translation>
    </message>
    <message>
        <source>%L1, the mean of %L2 working here</source>
        <translation>%L1（在此工作的 %L2 人平均）</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>幸福度</translation>
    </message>
    <message>
        <source>Chief cause</source>
        <translation>主因</translation>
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
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>Pointer</name>
    <message>
        <source>%1: %2 there, %3 in line</source>
        <translation>%1：%2 人在場，%3 人排隊</translation>
    </message>
    <message>
        <source>Floors %1 to %2</source>
        <translation>%1 到 %2 樓</translation>
    </message>
    <message>
        <source>Lobby on floor %1</source>
        <translation>大廳在 %1 樓</translation>
    </message>
    <message>
        <source>Cars: %1, for %2 each</source>
        <translation>車廂：%1 部，每部 %2 人</translation>
    </message>
    <message>
        <source>Waiting: %L1</source>
        <translation>等候中：%L1</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已關閉</translation>
    </message>
</context>
<context>
    <name>QLabel</name>
    <message>
        <source>None yet. Build and bulldoze in the Edit workspace.</source>
        <translation>尚無。請在「編輯」工作區建造與拆除。</translation>
    </message>
    <message>
        <source>%L1 so far. The Edit workspace lists them.</source>
        <translation>目前有 %L1 項，列在「編輯」工作區。</translation>
    </message>
    <message>
        <source>None yet. Write them in the Rules workspace (F6).</source>
        <translation>尚無。請在「規則」工作區（F6）撰寫。</translation>
    </message>
    <message>
        <source>Lines: %L1. Edit them in the Rules workspace (F6).</source>
        <translation>共 %L1 行。請在「規則」工作區（F6）編輯。</translation>
    </message>
</context>
<context>
    <name>QPushButton</name>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
</context>
<context>
    <name>RankingChart</name>
    <message>
        <source>mean size of its effect (μ*)</source>
        <translation>效應的平均大小（μ*）</translation>
    </message>
    <message>
        <source>mean effect, with its sign (μ)</source>
        <translation>含正負號的平均效應（μ）</translation>
    </message>
    <message>
        <source>total, with interactions</source>
        <translation>總效應，含交互作用</translation>
    </message>
    <message>
        <source>by itself (first order)</source>
        <translation>單獨效應（一階）</translation>
    </message>
    <message>
        <source>Too few runs are done for a ranking.</source>
        <translation>完成的模擬太少，無法排名。</translation>
    </message>
    <message>
        <source>What moves it most, with 95 % intervals</source>
        <translation>影響最大的參數，附 95 % 信賴區間</translation>
    </message>
    <message>
        <source>%1
%2: %3
95 % interval: %4 to %5</source>
        <translation>%1
%2：%3
95 % 信賴區間：%4 到 %5</translation>
    </message>
    <message>
        <source>Change in the figure over the parameter&apos;s whole range</source>
        <translation>指標在參數整個範圍內的變化</translation>
    </message>
    <message>
        <source>Sobol index: its share of the figure&apos;s variance</source>
        <translation>Sobol 指數：占指標變異數的比例</translation>
    </message>
</context>
<context>
    <name>RecoveryFile</name>
    <message>
        <source>The folder %1 cannot be made.</source>
        <translation>無法建立資料夾 %1。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be written to.</source>
        <translation>無法寫入資料夾 %1。</translation>
    </message>
    <message>
        <source>%1: cannot be read: %2</source>
        <translation>%1：無法讀取：%2</translation>
    </message>
    <message>
        <source>A newer Workaday wrote its file.</source>
        <translation>它的檔案是由較新的 Workaday 寫入的。</translation>
    </message>
    <message>
        <source>Its file is damaged or cut short.</source>
        <translation>它的檔案已損毀或不完整。</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>The last change was made on %1. It was never saved to a file.</source>
        <translation>最後一次變更是在 %1。從未儲存成檔案。</translation>
    </message>
    <message>
        <source>The last change was made on %1. Restoring leaves %2 as it is until you save.</source>
        <translation>最後一次變更是在 %1。還原後，在您儲存之前不會更動 %2。</translation>
    </message>
    <message numerus="yes">
        <source>There are also %n older piece(s) of unsaved work.</source>
        <translation>
            <numerusform>另有 %n 份較舊的未儲存工作。</numerusform>
        </translation>
    </message>
    <message>
        <source>Workaday stopped with unsaved changes to %1.</source>
        <translation>Workaday 停止時，%1 有未儲存的變更。</translation>
    </message>
    <message>
        <source>&amp;Restore them</source>
        <translation>還原變更(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>捨棄變更(&amp;D)</translation>
    </message>
    <message>
        <source>Decide &amp;later</source>
        <translation>稍後決定(&amp;L)</translation>
    </message>
    <message>
        <source>What there is of it is kept in %1, which a text editor can open.</source>
        <translation>殘存的內容保留在 %1，可用文字編輯器開啟。</translation>
    </message>
    <message>
        <source>Some unsaved work cannot be restored.</source>
        <translation>有些未儲存的工作無法還原。</translation>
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
        <translation>規則已在第 %1 行第 %2 欄停止：%3；%4</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3; %4</source>
        <translation>第 %1 行第 %2 欄：%3；%4</translation>
    </message>
    <message>
        <source>A table, which keeps its rows. Line %1.</source>
        <translation>資料表，會保留各列。第 %1 行。</translation>
    </message>
    <message>
        <source>An event, whose rows last one tick. Line %1.</source>
        <translation>事件，各列只存在一個週期。第 %1 行。</translation>
    </message>
    <message>
        <source>A timer: the rows that are running. Line %1.</source>
        <translation>計時器：正在計時的列。第 %1 行。</translation>
    </message>
    <message>
        <source>A queue: the rows whose turn it is. Line %1.</source>
        <translation>佇列：輪到的列。第 %1 行。</translation>
    </message>
    <message>
        <source>What the rule on line %1 does at this tick.</source>
        <translation>第 %1 行的規則在此週期的動作。</translation>
    </message>
    <message>
        <source>The rows that are new at this tick. Line %1.</source>
        <translation>此週期新增的列。第 %1 行。</translation>
    </message>
    <message>
        <source>The rows that have gone at this tick. Line %1.</source>
        <translation>此週期消失的列。第 %1 行。</translation>
    </message>
    <message>
        <source>Derived by its rules at each tick. Line %1.</source>
        <translation>每個週期由其規則衍生。第 %1 行。</translation>
    </message>
</context>
<context>
    <name>RunBox</name>
    <message>
        <source>The run that is shown and edited</source>
        <translation>目前顯示與編輯的模擬</translation>
    </message>
    <message>
        <source>The run that it is compared with</source>
        <translation>與它比較的模擬</translation>
    </message>
</context>
<context>
    <name>SaveDialog</name>
    <message>
        <source>Replace %1?</source>
        <translation>要取代 %1 嗎？</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>取代(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Speed</name>
    <message>
        <source>Real time</source>
        <translation>真實時間</translation>
    </message>
    <message>
        <source>%L1×</source>
        <translation>%L1×</translation>
    </message>
    <message>
        <source>Fastest</source>
        <translation>最快</translation>
    </message>
</context>
<context>
    <name>StarterRules</name>
    <message>
        <source>A concert</source>
        <translation>音樂會</translation>
    </message>
    <message>
        <source>A fire drill</source>
        <translation>消防演習</translation>
    </message>
    <message>
        <source>Small talk</source>
        <translation>閒聊</translation>
    </message>
    <message>
        <source>Every day there is a concert of two hours, at one place drawn by lot.</source>
        <translation>每天有一場兩小時的音樂會，地點抽籤決定。</translation>
    </message>
    <message>
        <source>A third of the people drop everything, and go.</source>
        <translation>三分之一的人會放下一切趕去。</translation>
    </message>
    <message>
        <source>They are counted as they come, and some say so.</source>
        <translation>抵達時會計入人數，有些人還會說上一句。</translation>
    </message>
    <message>
        <source>What a band!</source>
        <translation>這樂團太棒了！</translation>
    </message>
    <message>
        <source>Every day the alarm rings for three quarters of an hour.</source>
        <translation>每天警報會響四十五分鐘。</translation>
    </message>
    <message>
        <source>Whoever is at a place when it begins goes to the nearest assembly point.</source>
        <translation>警報響起時，在場所內的人都前往最近的集合點。</translation>
    </message>
    <message>
        <source>The roll is called there.</source>
        <translation>並在那裡點名。</translation>
    </message>
    <message>
        <source>One in ten of those who arrive somewhere says where, and is counted.</source>
        <translation>抵達某處的人，每十個有一個會說出所在位置，並被計入。</translation>
    </message>
    <message>
        <source>Here I am at %1.</source>
        <translation>我到 %1 了。</translation>
    </message>
</context>
<context>
    <name>SurveyCharts</name>
    <message>
        <source>Time budget: hours in each 24</source>
        <translation>時間分配：每 24 小時中的時數</translation>
    </message>
    <message>
        <source>%1 (%2)
%3: %4 h</source>
        <translation>%1（%2）
%3：%4 小時</translation>
    </message>
    <message>
        <source>Everyone together. With groups, each has a row.</source>
        <translation>所有人合計。若有群組，每個群組各占一列。</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 小時</translation>
    </message>
    <message>
        <source>Carpet: a row for each person</source>
        <translation>地毯圖：每人一列</translation>
    </message>
    <message>
        <source>Carpet: %L1 of the %L2 people</source>
        <translation>地毯圖：%L2 人中的 %L1 人</translation>
    </message>
    <message>
        <source>%1
%2: %3</source>
        <translation>%1
%2：%3</translation>
    </message>
    <message>
        <source>Trip times, as planned</source>
        <translation>旅次時間（預計）</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 分鐘</translation>
    </message>
    <message>
        <source>Trip lengths</source>
        <translation>旅次長度</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>Occupancy: people at each place</source>
        <translation>使用情形：各場所的人數</translation>
    </message>
    <message>
        <source>Solid: mean. Pale: peak. Drag up for more.</source>
        <translation>實色：平均。淡色：尖峰。向上拖曳可看更多。</translation>
    </message>
    <message>
        <source>%1 (%2)
Mean: %3
Peak: %4, on %5
Visits: %6</source>
        <translation>%1（%2）
平均：%3
尖峰：%4，於%5
造訪次數：%6</translation>
    </message>
    <message>
        <source>Patronage: %L1
Refusals: %L2
Takings: %3</source>
        <translation>來客數：%L1
拒絕數：%L2
營收：%3</translation>
    </message>
    <message>
        <source>The model has no needs</source>
        <translation>模型中沒有需求</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>%1 的分布</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中位數</translation>
    </message>
    <message>
        <source>middle half</source>
        <translation>中間 50 %</translation>
    </message>
    <message>
        <source>middle 80 %</source>
        <translation>中間 80 %</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>所有人</translation>
    </message>
    <message>
        <source>no group</source>
        <translation>無群組</translation>
    </message>
    <message>
        <source>Nobody set off in this period</source>
        <translation>這段期間沒有人出發</translation>
    </message>
    <message numerus="yes">
        <source>%Ln trip(s), with a median of %1</source>
        <translation>
            <numerusform>%Ln 個旅次，中位數為 %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 to %2: %Ln trip(s)</source>
        <translation>
            <numerusform>%1 到 %2：%Ln 個旅次</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SweepChart</name>
    <message>
        <source>One seed; repeats would give intervals.</source>
        <translation>只有一個種子；增加重複次數才有信賴區間。</translation>
    </message>
    <message>
        <source>The other parameters are averaged.</source>
        <translation>其他參數已取平均。</translation>
    </message>
    <message>
        <source>The other parameters vary too.</source>
        <translation>其他參數也在變動。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Mean: %1</source>
        <translation>平均：%1</translation>
    </message>
    <message>
        <source>95 % interval: %1</source>
        <translation>95 % 信賴區間：%1</translation>
    </message>
    <message>
        <source>A double click opens its run with seed %1.</source>
        <translation>按兩下可開啟種子為 %1 的模擬。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>(%L1 of its %L2 values)</source>
        <translation>（%L2 個值中的 %L1 個）</translation>
    </message>
    <message>
        <source>the scenario as it is</source>
        <translation>目前的情境</translation>
    </message>
    <message>
        <source>Means over %L1 seeds</source>
        <translation>%L1 個種子的平均</translation>
    </message>
    <message>
        <source>Means over up to %L1 seeds</source>
        <translation>至多 %L1 個種子的平均</translation>
    </message>
    <message>
        <source>%1, with 95 % intervals.</source>
        <translation>%1，附 95 % 區間。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>The cells differ little more than chance does.</source>
        <translation>各格的差異不比隨機差異大多少。</translation>
    </message>
</context>
<context>
    <name>SweepWords</name>
    <message>
        <source>Departure peak, share setting off in ten minutes</source>
        <translation>出發尖峰（十分鐘內出發的比例）</translation>
    </message>
    <message>
        <source>Median trip, minutes</source>
        <translation>旅次時間中位數（分鐘）</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人數</translation>
    </message>
    <message>
        <source>Longest line, people</source>
        <translation>最長隊伍（人）</translation>
    </message>
    <message>
        <source>People who moved out</source>
        <translation>遷出人數</translation>
    </message>
    <message>
        <source>People who moved in</source>
        <translation>遷入人數</translation>
    </message>
    <message>
        <source>Closures</source>
        <translation>歇業數</translation>
    </message>
    <message>
        <source>Vacant places</source>
        <translation>空置場所數</translation>
    </message>
    <message>
        <source>Repairs</source>
        <translation>維修次數</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>營收</translation>
    </message>
    <message>
        <source>Rent</source>
        <translation>租金</translation>
    </message>
    <message>
        <source>Drives begun</source>
        <translation>開始的開車旅次</translation>
    </message>
    <message>
        <source>Drives finished</source>
        <translation>完成的開車旅次</translation>
    </message>
    <message>
        <source>Drives under way at the end</source>
        <translation>結束時仍在途中的開車旅次</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞次數</translation>
    </message>
    <message>
        <source>Interventions in the traffic</source>
        <translation>交通介入次數</translation>
    </message>
    <message>
        <source>Diversions</source>
        <translation>改道次數</translation>
    </message>
    <message>
        <source>Drives walked instead</source>
        <translation>改為步行的開車旅次</translation>
    </message>
    <message>
        <source>Lift rides</source>
        <translation>電梯搭乘次數</translation>
    </message>
    <message>
        <source>Median wait for a lift, seconds</source>
        <translation>候梯時間中位數（秒）</translation>
    </message>
    <message>
        <source>90th percentile of the wait for a lift, seconds</source>
        <translation>候梯時間第 90 百分位數（秒）</translation>
    </message>
    <message>
        <source>Mean happiness, 0 to 1</source>
        <translation>平均幸福度（0 到 1）</translation>
    </message>
    <message>
        <source>Unhappy people</source>
        <translation>不快樂人數</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建築物數</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所數</translation>
    </message>
    <message>
        <source>Nodes of the walkways</source>
        <translation>步行路網的節點數</translation>
    </message>
    <message>
        <source>Edges of the walkways</source>
        <translation>步行路網的邊數</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>on</source>
        <translation>開</translation>
    </message>
    <message>
        <source>off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Share of the day: %1</source>
        <translation>占全日比例：%1</translation>
    </message>
    <message>
        <source>Share in the hour from %1:00: %2</source>
        <translation>%1:00 起一小時的比例：%2</translation>
    </message>
    <message>
        <source>Tally: %1</source>
        <translation>計分：%1</translation>
    </message>
    <message>
        <source>Happiness lost to %1</source>
        <translation>因%1損失的幸福度</translation>
    </message>
    <message>
        <source>%L1 %</source>
        <translation>%L1 %</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到 %2</translation>
    </message>
    <message>
        <source>about %L1 s left</source>
        <translation>約剩 %L1 秒</translation>
    </message>
    <message>
        <source>about %L1 min left</source>
        <translation>約剩 %L1 分鐘</translation>
    </message>
    <message>
        <source>about %L1 h left</source>
        <translation>約剩 %L1 小時</translation>
    </message>
    <message>
        <source>Trips per person a day</source>
        <translation>每人每日旅次</translation>
    </message>
    <message>
        <source>Events per person a day</source>
        <translation>每人每日事件數</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>拒絕數</translation>
    </message>
    <message>
        <source>Patronage</source>
        <translation>來客數</translation>
    </message>
    <message>
        <source>%1 ± %2</source>
        <translation>%1 ± %2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 個百分點</translation>
    </message>
</context>
<context>
    <name>TallyChart</name>
    <message>
        <source>Tallies</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>No rule has a tally</source>
        <translation>沒有任何規則在計分</translation>
    </message>
    <message>
        <source>unchanged up to %1</source>
        <translation>到%1 為止沒有變化</translation>
    </message>
</context>
<context>
    <name>Tools</name>
    <message>
        <source>Select</source>
        <translation>選取</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>選取(&amp;S)</translation>
    </message>
    <message>
        <source>Click a place to change it, or a street to see its flow.</source>
        <translation>按一下場所可變更它，按一下街道可查看流量。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>分區</translation>
    </message>
    <message>
        <source>Paint a &amp;zone</source>
        <translation>劃設分區(&amp;Z)</translation>
    </message>
    <message>
        <source>Drag over streets to line them with this kind.</source>
        <translation>拖曳過街道，沿街建造此類型的場所。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>建築物</translation>
    </message>
    <message>
        <source>Place a &amp;building</source>
        <translation>放置建築物(&amp;B)</translation>
    </message>
    <message>
        <source>Click beside a street, or drag for any size.</source>
        <translation>在街道旁按一下，或拖曳出任意大小。</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>調整大小</translation>
    </message>
    <message>
        <source>R&amp;esize a place</source>
        <translation>調整場所大小(&amp;E)</translation>
    </message>
    <message>
        <source>Drag a side or a corner of a place.</source>
        <translation>拖曳場所的邊或角。</translation>
    </message>
    <message>
        <source>Demolish</source>
        <translation>拆除</translation>
    </message>
    <message>
        <source>&amp;Demolish</source>
        <translation>拆除(&amp;D)</translation>
    </message>
    <message>
        <source>Click a place, or drag to clear an area.</source>
        <translation>按一下場所，或拖曳以清空一塊區域。</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>停車</translation>
    </message>
    <message>
        <source>Add par&amp;king</source>
        <translation>新增停車位(&amp;K)</translation>
    </message>
    <message>
        <source>Click a place for its spaces, or free land for a car park.</source>
        <translation>按一下場所可設定車位，按一下空地可建停車場。</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Draw a s&amp;treet</source>
        <translation>鋪設街道(&amp;T)</translation>
    </message>
    <message>
        <source>Drag from a street, or click at each end.</source>
        <translation>從街道拖曳，或在兩端各按一下。</translation>
    </message>
    <message>
        <source>Footpath</source>
        <translation>步道</translation>
    </message>
    <message>
        <source>Draw a &amp;footpath</source>
        <translation>鋪設步道(&amp;F)</translation>
    </message>
    <message>
        <source>Drag from a pavement, or click at each end.</source>
        <translation>從人行道拖曳，或在兩端各按一下。</translation>
    </message>
    <message>
        <source>Crossing</source>
        <translation>穿越道</translation>
    </message>
    <message>
        <source>&amp;Add a crossing</source>
        <translation>新增穿越道(&amp;A)</translation>
    </message>
    <message>
        <source>Click a street to lay a zebra crossing.</source>
        <translation>按一下街道以劃設斑馬線。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>&amp;Remove a street, footpath or crossing</source>
        <translation>移除街道、步道或穿越道(&amp;R)</translation>
    </message>
    <message>
        <source>Click a street, a footpath or a crossing.</source>
        <translation>按一下街道、步道或穿越道。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>封閉</translation>
    </message>
    <message>
        <source>&amp;Close or reopen</source>
        <translation>封閉或重新開放(&amp;C)</translation>
    </message>
    <message>
        <source>Click a street or a footpath; click again to reopen it.</source>
        <translation>按一下街道或步道；再按一下即可重新開放。</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>單行道</translation>
    </message>
    <message>
        <source>&amp;One-way</source>
        <translation>單行道(&amp;O)</translation>
    </message>
    <message>
        <source>Click a street: one way, the other way, both ways.</source>
        <translation>按一下街道，依序切換：單向、反向、雙向。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速限</translation>
    </message>
    <message>
        <source>Speed &amp;limit</source>
        <translation>速限(&amp;L)</translation>
    </message>
    <message>
        <source>Click a street to give it this limit.</source>
        <translation>按一下街道以套用此速限。</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>路權</translation>
    </message>
    <message>
        <source>&amp;Priority or give way</source>
        <translation>優先或讓路(&amp;P)</translation>
    </message>
    <message>
        <source>Click a street to set who goes first at its ends.</source>
        <translation>按一下街道，設定兩端路口由誰先行。</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>號誌</translation>
    </message>
    <message>
        <source>S&amp;ignals on or off</source>
        <translation>新增或移除號誌(&amp;I)</translation>
    </message>
    <message>
        <source>Click a junction to add or remove its signals.</source>
        <translation>按一下路口以新增或移除號誌。</translation>
    </message>
</context>
<context>
    <name>TourScript</name>
    <message>
        <source>People and their needs</source>
        <translation>人與需求</translation>
    </message>
    <message>
        <source>Each row of the overseer is a person, and each bar a need. Needs grow, and when one passes its mark they look for a place to relieve it.</source>
        <translation>總覽的每一列是一個人，每個長條是一項需求。需求會增長，一旦超過標記，人就會去找能緩解它的場所。</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>時鐘</translation>
    </message>
    <message>
        <source>Pause the city here, step it, or choose its speed. At 1×, one second is ten minutes of its day. Drag the view to look round, and use the wheel to zoom.</source>
        <translation>在這裡暫停城市、逐步前進或選擇速度。在 1× 時，一秒等於城裡的十分鐘。拖曳畫面可環顧四周，滾輪可縮放。</translation>
    </message>
    <message>
        <source>Follow someone</source>
        <translation>跟隨某人</translation>
    </message>
    <message>
        <source>The camera has come down to one person, and the clock has slowed. Press F for someone else, or click anyone in the view or the overseer.</source>
        <translation>鏡頭已降到一個人身邊，時鐘也放慢了。按 F 換一個人，或在畫面或總覽中點選任何人。</translation>
    </message>
    <message>
        <source>Ask why</source>
        <translation>問為什麼</translation>
    </message>
    <message>
        <source>The inspector shows their latest decision: each option that they weighed, and its score. P and N go to their previous and next decisions.</source>
        <translation>檢閱器顯示此人最近的決策：衡量過的每個選項及其分數。P 與 N 可跳到上一個與下一個決策。</translation>
    </message>
    <message>
        <source>Turn a knob</source>
        <translation>轉動旋鈕</translation>
    </message>
    <message>
        <source>A knob changes the running city at once. Switch a need off with this button, and watch the charts. The tour switches it back when it ends.</source>
        <translation>旋鈕會立刻改變運行中的城市。用這個按鈕關閉一項需求，再看看圖表。導覽結束時會把它恢復。</translation>
    </message>
    <message>
        <source>Go back in time</source>
        <translation>回到過去</translation>
    </message>
    <message>
        <source>Everything is recorded, and the whole window now shows an earlier moment. Drag the timeline to choose another. Live (L) returns to the present.</source>
        <translation>一切都有紀錄，整個視窗現在顯示的是較早的時刻。拖曳時間軸可選擇其他時刻。按「即時」（L）回到現在。</translation>
    </message>
    <message>
        <source>The workspaces</source>
        <translation>工作區</translation>
    </message>
    <message>
        <source>The tabs at the top right are for building the city, analysing and comparing runs, writing rules and experimenting. Ctrl+N has the examples, and F1 the manual.</source>
        <translation>右上角的分頁用來建造城市、分析與比較模擬、撰寫規則和做實驗。Ctrl+N 開啟範例，F1 開啟手冊。</translation>
    </message>
    <message>
        <source>Switch %1 off</source>
        <translation>關閉 %1</translation>
    </message>
    <message>
        <source>Switch %1 on</source>
        <translation>開啟 %1</translation>
    </message>
</context>
<context>
    <name>VehicleWording</name>
    <message>
        <source>through traffic</source>
        <translation>過境車流</translation>
    </message>
    <message>
        <source>Their %1: %2 at %3.</source>
        <translation>此人的%1：%2，位於 %3。</translation>
    </message>
    <message>
        <source>Their %1: %2, %3 on %4.</source>
        <translation>此人的%1：%2，%3，位於 %4。</translation>
    </message>
    <message>
        <source>Their %1: waiting to pull out at %2.</source>
        <translation>此人的%1：在 %2 等待駛出。</translation>
    </message>
    <message>
        <source>van</source>
        <translation>廂型車</translation>
    </message>
    <message>
        <source>lorry</source>
        <translation>貨車</translation>
    </message>
    <message>
        <source>car</source>
        <translation>汽車</translation>
    </message>
    <message>
        <source>entering</source>
        <translation>駛入中</translation>
    </message>
    <message>
        <source>accelerating</source>
        <translation>加速中</translation>
    </message>
    <message>
        <source>driving</source>
        <translation>行駛中</translation>
    </message>
    <message>
        <source>following</source>
        <translation>跟車中</translation>
    </message>
    <message>
        <source>waiting for a vehicle</source>
        <translation>等待他車</translation>
    </message>
    <message>
        <source>obstructed</source>
        <translation>受阻</translation>
    </message>
    <message>
        <source>approaching a junction</source>
        <translation>接近路口</translation>
    </message>
    <message>
        <source>giving way</source>
        <translation>讓路中</translation>
    </message>
    <message>
        <source>at a red light</source>
        <translation>等紅燈</translation>
    </message>
    <message>
        <source>waiting for its exit to clear</source>
        <translation>等待出口淨空</translation>
    </message>
    <message>
        <source>slowing for a turn</source>
        <translation>減速準備轉彎</translation>
    </message>
    <message>
        <source>turning</source>
        <translation>轉彎中</translation>
    </message>
    <message>
        <source>parking</source>
        <translation>停車中</translation>
    </message>
    <message>
        <source>leaving</source>
        <translation>駛離中</translation>
    </message>
    <message>
        <source>parked</source>
        <translation>已停妥</translation>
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
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>departed</source>
        <translation>出發</translation>
    </message>
    <message>
        <source>arrived</source>
        <translation>抵達</translation>
    </message>
    <message>
        <source>started</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>finished</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>idle</source>
        <translation>閒置</translation>
    </message>
    <message>
        <source>took to the street</source>
        <translation>走上街道</translation>
    </message>
    <message>
        <source>crossed a floor</source>
        <translation>穿過樓層</translation>
    </message>
    <message>
        <source>took stairs</source>
        <translation>走樓梯</translation>
    </message>
    <message>
        <source>called a lift</source>
        <translation>叫電梯</translation>
    </message>
    <message>
        <source>boarded a lift</source>
        <translation>搭上電梯</translation>
    </message>
    <message>
        <source>queued</source>
        <translation>排隊</translation>
    </message>
    <message>
        <source>got no seat</source>
        <translation>沒有座位</translation>
    </message>
    <message>
        <source>served</source>
        <translation>獲得服務</translation>
    </message>
    <message>
        <source>moved out</source>
        <translation>遷出</translation>
    </message>
    <message>
        <source>moved in</source>
        <translation>遷入</translation>
    </message>
    <message>
        <source>script step</source>
        <translation>腳本步驟</translation>
    </message>
    <message>
        <source>reserved</source>
        <translation>訂位</translation>
    </message>
    <message>
        <source>paid</source>
        <translation>付款</translation>
    </message>
    <message>
        <source>upset</source>
        <translation>不滿</translation>
    </message>
    <message>
        <source>took a request</source>
        <translation>受理報修</translation>
    </message>
    <message>
        <source>repaired</source>
        <translation>修復</translation>
    </message>
    <message>
        <source>lift left</source>
        <translation>電梯駛離</translation>
    </message>
    <message>
        <source>lift stopped</source>
        <translation>電梯停靠</translation>
    </message>
    <message>
        <source>repair requested</source>
        <translation>報修</translation>
    </message>
    <message>
        <source>place vacated</source>
        <translation>場所空出</translation>
    </message>
    <message>
        <source>place let</source>
        <translation>場所租出</translation>
    </message>
    <message>
        <source>day ended</source>
        <translation>一天結束</translation>
    </message>
    <message>
        <source>waited to cross</source>
        <translation>等著過馬路</translation>
    </message>
    <message>
        <source>drove off</source>
        <translation>開車出發</translation>
    </message>
    <message>
        <source>found no space</source>
        <translation>找不到車位</translation>
    </message>
    <message>
        <source>parked</source>
        <translation>停妥</translation>
    </message>
    <message>
        <source>vehicle came in</source>
        <translation>車輛進城</translation>
    </message>
    <message>
        <source>vehicle went out</source>
        <translation>車輛出城</translation>
    </message>
    <message>
        <source>towed away</source>
        <translation>拖吊</translation>
    </message>
    <message>
        <source>collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>sent by a rule</source>
        <translation>規則派遣</translation>
    </message>
    <message>
        <source>need changed</source>
        <translation>需求變更</translation>
    </message>
    <message>
        <source>said</source>
        <translation>發言</translation>
    </message>
    <message>
        <source>tallied</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>rules stopped</source>
        <translation>規則停止</translation>
    </message>
    <message>
        <source>No job</source>
        <translation>沒有工作</translation>
    </message>
    <message>
        <source>demolished</source>
        <translation>已拆除</translation>
    </message>
    <message>
        <source>cut off</source>
        <translation>無路可達</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>home</source>
        <translation>住家</translation>
    </message>
    <message>
        <source>travel</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Group: %1</source>
        <translation>群組：%1</translation>
    </message>
    <message>
        <source>nowhere</source>
        <translation>無處可去</translation>
    </message>
    <message>
        <source>line</source>
        <translation>排隊</translation>
    </message>
    <message>
        <source>stairs</source>
        <translation>樓梯</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>電梯</translation>
    </message>
    <message>
        <source>run down</source>
        <translation>破舊</translation>
    </message>
    <message>
        <source>→ %1</source>
        <translation>→ %1</translation>
    </message>
    <message>
        <source>awaits lift</source>
        <translation>等電梯</translation>
    </message>
    <message>
        <source>rides lift</source>
        <translation>搭電梯</translation>
    </message>
    <message>
        <source>queues</source>
        <translation>排隊中</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>城外</translation>
    </message>
    <message>
        <source>at a kerb</source>
        <translation>在路緣</translation>
    </message>
    <message>
        <source>drives</source>
        <translation>開車中</translation>
    </message>
    <message>
        <source>%1 on day %2</source>
        <translation>第 %2 天 %1</translation>
    </message>
    <message>
        <source>Walking to the car at %1, to drive to %2.</source>
        <translation>正走向停在 %1 的車，要開往 %2。</translation>
    </message>
    <message>
        <source>Heading for %1 to %2, at the door by %3.</source>
        <translation>正前往 %1 去 %2，%3 前到門口。</translation>
    </message>
    <message>
        <source>Heading for %1 to %2, arriving at %3.</source>
        <translation>正前往 %1 去 %2，將於 %3 抵達。</translation>
    </message>
    <message>
        <source>%1 at %2 since %3.</source>
        <translation>從 %3 起在 %2：%1。</translation>
    </message>
    <message>
        <source>Idle at %1 since %2.</source>
        <translation>從 %2 起在 %1 閒置。</translation>
    </message>
    <message>
        <source>Crossing %1, heading for %2.</source>
        <translation>正穿過 %1，前往 %2。</translation>
    </message>
    <message>
        <source>On the stairs to %1, heading for %2.</source>
        <translation>正走樓梯到 %1，前往 %2。</translation>
    </message>
    <message>
        <source>On the escalator to %1, heading for %2.</source>
        <translation>正搭電扶梯到 %1，前往 %2。</translation>
    </message>
    <message>
        <source>Waiting for a lift from %1 to %2 since %3.</source>
        <translation>從 %3 起等電梯，要從 %1到 %2。</translation>
    </message>
    <message>
        <source>In a lift to %1, heading for %2.</source>
        <translation>正搭電梯到 %1，前往 %2。</translation>
    </message>
    <message>
        <source>Number %1 in the line at %2, queueing since %3.</source>
        <translation>從 %3 起在 %2 排隊，目前是第 %1 位。</translation>
    </message>
    <message>
        <source>Outside since %1, until a rule lets them in.</source>
        <translation>從 %1 起在城外，直到規則放行進城。</translation>
    </message>
    <message>
        <source>Away since %1, until the city has a home for them.</source>
        <translation>從 %1 起離城，直到城裡有住家可住。</translation>
    </message>
    <message>
        <source>Moved out at %1.</source>
        <translation>已於 %1 遷出。</translation>
    </message>
    <message>
        <source>Waiting to cross on the way to the car, to drive to %1.</source>
        <translation>取車途中等著過馬路，要開往 %1。</translation>
    </message>
    <message>
        <source>Waiting to cross, heading for %1.</source>
        <translation>等著過馬路，要前往 %1。</translation>
    </message>
    <message>
        <source>Driving to %1 to %2.</source>
        <translation>正開車到 %1 去 %2。</translation>
    </message>
    <message>
        <source>Driving to %1 to %2, parking at %3.</source>
        <translation>正開車到 %1 去 %2，將停在 %3。</translation>
    </message>
    <message>
        <source>Day %1, %2</source>
        <translation>第 %1 天 %2</translation>
    </message>
    <message>
        <source>Day %1</source>
        <translation>第 %1 天</translation>
    </message>
    <message>
        <source>the lobby</source>
        <translation>大廳</translation>
    </message>
    <message>
        <source>floor %1</source>
        <translation>%1 樓</translation>
    </message>
    <message>
        <source>no home</source>
        <translation>沒有住家</translation>
    </message>
</context>
<context>
    <name>WorkPlanner</name>
    <message>
        <source>This tower has been demolished.</source>
        <translation>這棟大樓已拆除。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>That would change nothing.</source>
        <translation>這不會改變任何東西。</translation>
    </message>
    <message>
        <source>A tower must keep at least one unit.</source>
        <translation>大樓至少要保留一個單元。</translation>
    </message>
    <message>
        <source>This run has no room for more floors or connectors until it is restarted.</source>
        <translation>此模擬必須重新開始，才能再增加樓層或升降設施。</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>樓梯</translation>
    </message>
    <message>
        <source>adding stairs</source>
        <translation>新增樓梯</translation>
    </message>
    <message>
        <source>Escalator up</source>
        <translation>上行電扶梯</translation>
    </message>
    <message>
        <source>adding an escalator up</source>
        <translation>新增上行電扶梯</translation>
    </message>
    <message>
        <source>Escalator down</source>
        <translation>下行電扶梯</translation>
    </message>
    <message>
        <source>adding an escalator down</source>
        <translation>新增下行電扶梯</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>電梯</translation>
    </message>
    <message>
        <source>adding a lift</source>
        <translation>新增電梯</translation>
    </message>
    <message>
        <source>
Deletes the edit “%1”</source>
        <translation>
會刪除編輯「%1」</translation>
    </message>
    <message>
        <source>
and %L1 more</source>
        <translation>
以及另外 %L1 項</translation>
    </message>
    <message>
        <source>%1, floor %2</source>
        <translation>%1，%2 樓</translation>
    </message>
    <message>
        <source>%1, floors %2 to %3</source>
        <translation>%1，%2 到 %3 樓</translation>
    </message>
    <message>
        <source>Remove the floors above %1</source>
        <translation>移除高於 %1 樓的樓層</translation>
    </message>
    <message>
        <source>Add floors up to %1</source>
        <translation>增建到 %1 樓</translation>
    </message>
    <message>
        <source>removing the floors above %1</source>
        <translation>移除高於 %1 樓的樓層</translation>
    </message>
    <message>
        <source>adding floors up to %1</source>
        <translation>增建到 %1 樓</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>“%1” is in the way. Remove it first.</source>
        <translation>被「%1」擋住了。請先移除它。</translation>
    </message>
    <message>
        <source>Change “%1” to %2</source>
        <translation>將「%1」改為 %2</translation>
    </message>
    <message>
        <source>changing %1 to %2</source>
        <translation>將 %1 改為 %2</translation>
    </message>
    <message>
        <source>It is of that kind already.</source>
        <translation>它已經是該類型。</translation>
    </message>
    <message>
        <source>The tower has only one floor.</source>
        <translation>這棟大樓只有一層。</translation>
    </message>
    <message>
        <source>“%1” is in the way.</source>
        <translation>被「%1」擋住了。</translation>
    </message>
    <message>
        <source>Remove “%1”</source>
        <translation>移除「%1」</translation>
    </message>
    <message>
        <source>removing %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>%L1 units</source>
        <translation>%L1 個單元</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>WorkUnderWay</name>
    <message>
        <source>Discard the fit that is under way?</source>
        <translation>要捨棄進行中的擬合嗎？</translation>
    </message>
    <message>
        <source>To keep the best so far, cancel, choose Finish now in the Fit dock, apply the result, and save.</source>
        <translation>若要保留目前最佳的結果，請取消，在擬合面板選擇「立即完成」，套用結果後儲存。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
    <message>
        <source>Discard the fit that is not applied?</source>
        <translation>要捨棄尚未套用的擬合嗎？</translation>
    </message>
    <message>
        <source>To keep it, cancel, choose Apply in the Fit dock, and save.</source>
        <translation>若要保留，請取消，在擬合面板選擇「套用」後儲存。</translation>
    </message>
    <message>
        <source>A sweep is still running.</source>
        <translation>掃描仍在進行。</translation>
    </message>
    <message>
        <source>Quitting now stops it. The runs that are done are kept, and the same experiment goes on from them.</source>
        <translation>現在結束會停止掃描。已完成的模擬會保留，同一個實驗可由此繼續。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>workaday::AnalysisPanel</name>
    <message>
        <source>Heat map</source>
        <translation>熱度圖</translation>
    </message>
    <message>
        <source>Map: where people are</source>
        <translation>地圖：人在哪裡</translation>
    </message>
    <message>
        <source>Map: where they walk</source>
        <translation>地圖：人走哪裡</translation>
    </message>
    <message>
        <source>No heat map</source>
        <translation>不顯示熱度圖</translation>
    </message>
    <message>
        <source>The need whose spread is shown</source>
        <translation>要顯示分布的需求</translation>
    </message>
    <message>
        <source>Play for a while. Then this sums up the run: how people spend their time, their trips, the busiest places and the spread of each need.</source>
        <translation>請先播放一陣子，這裡就會彙整模擬結果：人們如何運用時間、旅次、最繁忙的場所，以及各需求的分布。</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>%1 的分布</translation>
    </message>
</context>
<context>
    <name>workaday::BackgroundJob</name>
    <message>
        <source>There is not enough memory.</source>
        <translation>記憶體不足。</translation>
    </message>
</context>
<context>
    <name>workaday::Bubbles</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 對 %2</translation>
    </message>
</context>
<context>
    <name>workaday::BuildMenu</name>
    <message>
        <source>&amp;Build</source>
        <translation>建造(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Do it anyway</source>
        <translation>仍要執行(&amp;D)</translation>
    </message>
</context>
<context>
    <name>workaday::BuildPanel</name>
    <message>
        <source>Nobody lives here yet. Draw a street from the ring road, and zone homes along it: people move in once there is a home. Then give them somewhere to work and to eat.</source>
        <translation>這裡還沒有居民。請從環狀道路鋪一條街道，並沿街劃設住家分區：有了住家就會有人遷入。接著再給他們工作與用餐的地方。</translation>
    </message>
    <message>
        <source> spaces</source>
        <translation> 個車位</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>所有人車</translation>
    </message>
    <message>
        <source>Cars only</source>
        <translation>僅限汽車</translation>
    </message>
    <message>
        <source> km/h</source>
        <translation> km/h</translation>
    </message>
    <message>
        <source>Has priority</source>
        <translation>優先通行</translation>
    </message>
    <message>
        <source>Gives way</source>
        <translation>須讓路</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Schedule the next edits</source>
        <translation>為接下來的編輯排定時間</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>停車</translation>
    </message>
    <message>
        <source>Close to</source>
        <translation>封閉對象</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>速限</translation>
    </message>
    <message>
        <source>The street</source>
        <translation>此街道</translation>
    </message>
</context>
<context>
    <name>workaday::Builder</name>
    <message>
        <source>point at a place</source>
        <translation>請指向場所</translation>
    </message>
    <message>
        <source>point at a street</source>
        <translation>請指向街道</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>以及另外 %L1 項</translation>
    </message>
    <message>
        <source>
Places that it would cut off: %L1</source>
        <translation>
會變得無路可達的場所：%L1</translation>
    </message>
    <message>
        <source>%1?</source>
        <translation>要%1 嗎？</translation>
    </message>
    <message>
        <source>Places that nobody could then reach, pink in the view: %L1</source>
        <translation>之後無人能抵達的場所（畫面中的粉紅色）：%L1</translation>
    </message>
    <message>
        <source>Later edits that would no longer fit: %L1</source>
        <translation>將不再適用的後續編輯：%L1</translation>
    </message>
</context>
<context>
    <name>workaday::Captions</name>
    <message>
        <source>Car, passing through</source>
        <translation>過境汽車</translation>
    </message>
    <message>
        <source>Van, passing through</source>
        <translation>過境廂型車</translation>
    </message>
    <message>
        <source>Lorry, passing through</source>
        <translation>過境貨車</translation>
    </message>
    <message>
        <source>Esc returns. To walk at their pace, slow the clock with [</source>
        <translation>按 Esc 返回。若要跟上此人的步調，請按 [ 放慢時鐘</translation>
    </message>
    <message>
        <source>Esc or a click elsewhere returns</source>
        <translation>按 Esc 或按一下別處即可返回</translation>
    </message>
    <message>
        <source>Far off, a dot stands for %L1 people. The glow shows everyone.</source>
        <translation>遠看時，一個點代表 %L1 人；光暈則顯示所有人。</translation>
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
        <translation>按兩下即可前往。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 對 %2</translation>
    </message>
    <message>
        <source>%1 to everyone</source>
        <translation>%1 對所有人</translation>
    </message>
</context>
<context>
    <name>workaday::ChatPanel</name>
    <message>
        <source>Selected person</source>
        <translation>選取的人</translation>
    </message>
    <message>
        <source>The latest %L1</source>
        <translation>最新 %L1 則</translation>
    </message>
    <message>
        <source>Search names and words</source>
        <translation>搜尋姓名與內容</translation>
    </message>
    <message>
        <source>While someone is selected, show only what they say and are told</source>
        <translation>有選取的人時，只顯示此人說的話與收到的話</translation>
    </message>
    <message>
        <source>For earlier messages, search or move the playhead back</source>
        <translation>若要查看更早的訊息，請搜尋或將播放頭往回移</translation>
    </message>
    <message>
        <source>Messages, oldest first</source>
        <translation>訊息（由舊到新）</translation>
    </message>
    <message>
        <source>&amp;Go to this moment</source>
        <translation>前往此時刻(&amp;G)</translation>
    </message>
    <message>
        <source>Searching the record…</source>
        <translation>正在搜尋紀錄…</translation>
    </message>
    <message>
        <source>Nobody speaks in this run. Rules with “say” or “tell” fill the chat, as in the example “egg-hunt”.</source>
        <translation>此模擬中沒有人說話。含「say」或「tell」的規則會產生聊天內容，如範例「egg-hunt」。</translation>
    </message>
    <message>
        <source>Messages appear here as people speak.</source>
        <translation>有人說話時，訊息會顯示在這裡。</translation>
    </message>
    <message>
        <source>No message before this moment fits the filter.</source>
        <translation>此刻之前沒有符合篩選條件的訊息。</translation>
    </message>
</context>
<context>
    <name>workaday::CityView</name>
    <message>
        <source>The city</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>The graphics driver could not draw %1 × %2 pixels. Try a smaller size.</source>
        <translation>顯示卡驅動程式無法繪製 %1 × %2 像素。請改用較小的尺寸。</translation>
    </message>
</context>
<context>
    <name>workaday::ComparisonPanel</name>
    <message>
        <source>missing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>there</source>
        <translation>有</translation>
    </message>
    <message>
        <source>on</source>
        <translation>開</translation>
    </message>
    <message>
        <source>off</source>
        <translation>關</translation>
    </message>
    <message>
        <source>The order of the city&apos;s edits</source>
        <translation>城市編輯的順序</translation>
    </message>
    <message>
        <source>Further edits that differ: %L1</source>
        <translation>其他不同的編輯：%L1</translation>
    </message>
    <message>
        <source>lines: %L1</source>
        <translation>%L1 行</translation>
    </message>
    <message>
        <source>What differs in the scenarios</source>
        <translation>情境的差異</translation>
    </message>
    <message>
        <source>How the time is spent</source>
        <translation>時間運用</translation>
    </message>
    <message>
        <source>Trips and needs</source>
        <translation>旅次與需求</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>People</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>Run on to %1</source>
        <translation>繼續模擬到%1</translation>
    </message>
    <message>
        <source>The activity that is charted</source>
        <translation>圖表顯示的活動</translation>
    </message>
    <message>
        <source>Play on. The runs are compared as soon as they have ten minutes in common.</source>
        <translation>請繼續播放。兩次模擬有十分鐘重疊後就會開始比較。</translation>
    </message>
    <message>
        <source>There is only one run so far. Choose Branch from here, change something and play; or add a saved run.</source>
        <translation>目前只有一次模擬。請選擇「從此處建立分支」，做些變更後播放；或加入已儲存的模擬。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>無</translation>
    </message>
    <message>
        <source>So the people are not the same</source>
        <translation>因此居民並不相同</translation>
    </message>
    <message>
        <source>What differs at the playhead</source>
        <translation>播放頭處的差異</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>Every activity</source>
        <translation>所有活動</translation>
    </message>
    <message>
        <source>Comparing the runs…</source>
        <translation>正在比較各次執行…</translation>
    </message>
</context>
<context>
    <name>workaday::CopyAction</name>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
</context>
<context>
    <name>workaday::CropFields</name>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
</context>
<context>
    <name>workaday::CutAway</name>
    <message>
        <source>The tower, cut away</source>
        <translation>大樓剖面圖</translation>
    </message>
    <message>
        <source>%1, %2 %3</source>
        <translation>%1，%2 %3</translation>
    </message>
    <message>
        <source>Demolished</source>
        <translation>已拆除</translation>
    </message>
    <message>
        <source>%L1 inside · %L2 at lifts · %L3 in line</source>
        <translation>樓內 %L1 · 等電梯 %L2 · 排隊 %L3</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Add or remove floors, units, stairs, escalators and lifts</source>
        <translation>新增或移除樓層、單元、樓梯、電扶梯與電梯</translation>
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
        <translation>按兩下以新增時段</translation>
    </message>
    <message>
        <source>Drag to move, click to open</source>
        <translation>拖曳以移動，按一下以開啟</translation>
    </message>
</context>
<context>
    <name>workaday::DayPage</name>
    <message>
        <source>Show the fitted day</source>
        <translation>顯示擬合後的一天</translation>
    </message>
    <message>
        <source>Show the day before the fit</source>
        <translation>顯示擬合前的一天</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>&amp;Open a target…</source>
        <translation>開啟目標(&amp;O)…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>開啟…</translation>
    </message>
    <message>
        <source>Read a survey from a CSV file</source>
        <translation>從 CSV 檔讀取調查資料</translation>
    </message>
    <message>
        <source>&amp;Paste a target</source>
        <translation>貼上目標(&amp;P)</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼上</translation>
    </message>
    <message>
        <source>Take a table that was copied from a spreadsheet, with its headings</source>
        <translation>使用從試算表複製的表格（含標題）</translation>
    </message>
    <message>
        <source>&amp;Draw a target…</source>
        <translation>繪製目標(&amp;D)…</translation>
    </message>
    <message>
        <source>Draw…</source>
        <translation>繪製…</translation>
    </message>
    <message>
        <source>Draw a day by hand</source>
        <translation>手動畫出一天</translation>
    </message>
    <message>
        <source>&amp;Save the target…</source>
        <translation>儲存目標(&amp;S)…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>儲存…</translation>
    </message>
    <message>
        <source>Write the target as CSV</source>
        <translation>將目標寫成 CSV</translation>
    </message>
    <message>
        <source>C&amp;lear the target</source>
        <translation>清除目標(&amp;L)</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Take the target out of the scenario</source>
        <translation>從情境中移除目標</translation>
    </message>
    <message>
        <source>Activity to draw</source>
        <translation>要繪製的活動</translation>
    </message>
    <message>
        <source>Choose an activity, and drag on the chart to draw its share</source>
        <translation>選擇活動，再於圖表上拖曳以畫出它的比例</translation>
    </message>
    <message>
        <source>Simulated day to show</source>
        <translation>要顯示的模擬日</translation>
    </message>
    <message>
        <source>Open a target</source>
        <translation>開啟目標</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>CSV 檔案 (*.csv *.tsv *.txt);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>Save the target</source>
        <translation>儲存目標</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 檔案 (*.csv)</translation>
    </message>
    <message>
        <source>target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>starting to draw a target</source>
        <translation>開始繪製目標</translation>
    </message>
    <message>
        <source>A fit tunes the city&apos;s parameters until its day looks like a real one.

It needs a target: a column of times, and for each activity the share of people who are doing it.
Open or drop a CSV file, paste a table from a spreadsheet, or draw a day.

The manual&apos;s page on fitting (Help ▸ Manual) lists where time-use surveys are published.</source>
        <translation>擬合會調整城市的參數，直到它的一天與真實的一天相似。

擬合需要目標：一欄時間，以及每項活動正在進行的人口比例。
請開啟或拖入 CSV 檔、從試算表貼上表格，或自己畫出一天。

手冊的擬合頁面（說明 › 使用手冊）列出了時間運用調查的發布來源。</translation>
    </message>
    <message>
        <source>The scenario&apos;s target cannot be read.

%1

Undo what broke it, or save it, correct the file and open that.</source>
        <translation>無法讀取情境的目標。

%1

請復原造成問題的操作，或先儲存目標，修正檔案後再開啟。</translation>
    </message>
    <message>
        <source>Drawing: off</source>
        <translation>繪製：關</translation>
    </message>
    <message>
        <source>Drawing: %1</source>
        <translation>繪製：%1</translation>
    </message>
    <message>
        <source>Drag to draw the share. The others give way if they must.</source>
        <translation>拖曳以畫出比例。其他活動會在必要時讓出空間。</translation>
    </message>
    <message>
        <source>A fit draws the simulation beside the target.</source>
        <translation>擬合時會將模擬結果與目標畫在一起。</translation>
    </message>
    <message>
        <source>The target has changed since this fit began.</source>
        <translation>目標在這次擬合開始後已變更。</translation>
    </message>
    <message>
        <source>Error so far: %L1 points</source>
        <translation>目前誤差：%L1 個百分點</translation>
    </message>
    <message>
        <source>Error before the fit: %L1 points</source>
        <translation>擬合前誤差：%L1 個百分點</translation>
    </message>
    <message>
        <source>Error after the fit: %L1 points</source>
        <translation>擬合後誤差：%L1 個百分點</translation>
    </message>
</context>
<context>
    <name>workaday::DayStrip</name>
    <message>
        <source>The day&apos;s spans and one-offs</source>
        <translation>當天的時段與臨時事項</translation>
    </message>
    <message>
        <source>Page Up and Down pick. ↑ ↓ move; with Ctrl the start, with Shift the end. Enter opens. Insert or a double-click adds a span.</source>
        <translation>Page Up 與 Page Down 選取。↑ ↓ 移動；加 Ctrl 移動起點，加 Shift 移動終點。Enter 開啟。Insert 或按兩下可新增時段。</translation>
    </message>
</context>
<context>
    <name>workaday::DesignForm</name>
    <message>
        <source>List values as 1, 2, 5, or give a range as FROM:TO:COUNT. Decimals take a point.</source>
        <translation>請以 1, 2, 5 的形式列出值，或以 FROM:TO:COUNT 指定範圍。小數請用小數點。</translation>
    </message>
    <message>
        <source>What varies</source>
        <translation>變動項目</translation>
    </message>
    <message>
        <source>How it is run</source>
        <translation>執行方式</translation>
    </message>
    <message>
        <source>Not changed: %1</source>
        <translation>未變更：%1</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Vary a parameter</source>
        <translation>變動參數</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>變動(&amp;V)</translation>
    </message>
</context>
<context>
    <name>workaday::Document</name>
    <message>
        <source>This version does not repeat the last hours of that run exactly. It goes on from its own.</source>
        <translation>此版本無法完全重現該模擬的最後幾小時，將從自己算出的結果繼續。</translation>
    </message>
    <message>
        <source>The run has stopped: %1</source>
        <translation>模擬已停止：%1</translation>
    </message>
    <message>
        <source>change to %1</source>
        <translation>變更 %1</translation>
    </message>
    <message>
        <source>This needs a new run, and the window already holds %1. Delete one first.</source>
        <translation>這需要新的模擬，但視窗中已有 %1 個。請先刪除一個。</translation>
    </message>
    <message>
        <source>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;In a file, &lt;code&gt;%2&lt;/code&gt; can be %3.&lt;/p&gt;</source>
        <translation>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;在檔案中，&lt;code&gt;%2&lt;/code&gt; 可以是%3。&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>workaday::DrawDialog</name>
    <message>
        <source>Draw a target</source>
        <translation>繪製目標</translation>
    </message>
    <message>
        <source>%L1 minutes</source>
        <translation>%L1 分鐘</translation>
    </message>
    <message>
        <source>The city&apos;s own day</source>
        <translation>城市原本的一天</translation>
    </message>
    <message>
        <source>Flat lines</source>
        <translation>水平線</translation>
    </message>
    <message>
        <source>&amp;Activities</source>
        <translation>活動(&amp;A)</translation>
    </message>
    <message>
        <source>In &amp;steps of</source>
        <translation>間隔(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;From</source>
        <translation>從(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>到(&amp;T)</translation>
    </message>
    <message>
        <source>Start fro&amp;m</source>
        <translation>初始形狀(&amp;M)</translation>
    </message>
    <message>
        <source>Then drag on the chart to draw an activity&apos;s share, or type into the cells.</source>
        <translation>接著在圖表上拖曳以畫出活動的比例，或在儲存格中輸入。</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>活動</translation>
    </message>
</context>
<context>
    <name>workaday::EditsPanel</name>
    <message>
        <source>What you build, close or demolish is listed here, and saved with the scenario.</source>
        <translation>您建造、封閉或拆除的內容會列在這裡，並隨情境一起儲存。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Delete t&amp;he selected edit</source>
        <translation>刪除選取的編輯(&amp;H)</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>編輯清單</translation>
    </message>
    <message>
        <source>The edit as text</source>
        <translation>編輯的文字形式</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>刪除</translation>
    </message>
    <message>
        <source>delete the edit “%1”</source>
        <translation>刪除編輯「%1」</translation>
    </message>
    <message>
        <source>rewrite the edit “%1”</source>
        <translation>改寫編輯「%1」</translation>
    </message>
</context>
<context>
    <name>workaday::EntryDialogs</name>
    <message>
        <source>and %L1 more</source>
        <translation>以及另外 %L1 項</translation>
    </message>
    <message>
        <source>These refer to it, and will be cleared:</source>
        <translation>下列項目參照了它，將被清除：</translation>
    </message>
    <message>
        <source>These scripts will lose the steps that name it:</source>
        <translation>下列腳本中提到它的步驟將被移除：</translation>
    </message>
    <message>
        <source>These depend on it, and will be deleted too:</source>
        <translation>下列項目依賴它，將一併刪除：</translation>
    </message>
    <message>
        <source>The log says “set off to %1” and “started %2”. Words that are the old name follow the new one; change the others in the activity&apos;s fields.</source>
        <translation>日誌會寫「出發去 %1」與「開始 %2」。與舊名稱相同的文字會跟著改；其他文字請在活動的欄位中修改。</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>複製 %1</translation>
    </message>
    <message>
        <source>Rename %1</source>
        <translation>重新命名 %1</translation>
    </message>
    <message>
        <source>renaming to %1</source>
        <translation>重新命名為 %1</translation>
    </message>
    <message>
        <source>deleting %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>刪除 %1</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>要刪除「%1」嗎？</translation>
    </message>
    <message>
        <source>“%1” cannot be deleted: %2.</source>
        <translation>無法刪除「%1」：%2。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
    <message>
        <source>Rules read it by this name.</source>
        <translation>規則以此名稱讀取它。</translation>
    </message>
    <message>
        <source>This starts a new run from day 1, and can be undone.</source>
        <translation>這會從第 1 天開始新的模擬，可以復原。</translation>
    </message>
    <message>
        <source>use one word that begins with a small letter, and is no keyword</source>
        <translation>請用以小寫英文字母開頭、且不是關鍵字的單一單字</translation>
    </message>
    <message>
        <source>⚠ Not possible: %1</source>
        <translation>⚠ 無法執行：%1</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>顯示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Routines</source>
        <translation>例行作息(&amp;R)</translation>
    </message>
    <message>
        <source>To&amp;wers</source>
        <translation>大樓(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Options and tables</source>
        <translation>選項與資料表(&amp;O)</translation>
    </message>
    <message>
        <source>D&amp;uplicate…</source>
        <translation>建立複本(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重新命名(&amp;R)…</translation>
    </message>
    <message>
        <source>The run goes on, and this can be undone.</source>
        <translation>模擬會繼續進行，且此動作可以復原。</translation>
    </message>
</context>
<context>
    <name>workaday::ExampleGallery</name>
    <message>
        <source>New from an example</source>
        <translation>從範例新增</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開啟(&amp;O)</translation>
    </message>
    <message>
        <source>Each opens as a copy, for you to change and save.</source>
        <translation>每個範例都會以複本開啟，可自行修改與儲存。</translation>
    </message>
</context>
<context>
    <name>workaday::ExperimentMenu</name>
    <message>
        <source>E&amp;xperiment</source>
        <translation>實驗(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Export results…</source>
        <translation>匯出結果(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Open results…</source>
        <translation>開啟結果(&amp;O)…</translation>
    </message>
    <message>
        <source>Write &amp;Slurm jobs…</source>
        <translation>產生 Slurm 作業(&amp;S)…</translation>
    </message>
    <message>
        <source>Open e&amp;xample experiment</source>
        <translation>開啟範例實驗(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Fit to a day</source>
        <translation>擬合到一天(&amp;F)</translation>
    </message>
    <message>
        <source>Export the results to a folder</source>
        <translation>將結果匯出到資料夾</translation>
    </message>
    <message>
        <source>Exporting the results</source>
        <translation>正在匯出結果</translation>
    </message>
    <message>
        <source>Wrote the results of %L1 of %L2 runs to %3.</source>
        <translation>已將 %L1/%L2 次模擬的結果寫入 %3。</translation>
    </message>
    <message>
        <source>Open a sweep&apos;s folder</source>
        <translation>開啟掃描的資料夾</translation>
    </message>
    <message>
        <source>The experiment cannot be run as it is.</source>
        <translation>實驗目前的設定無法執行。</translation>
    </message>
    <message>
        <source>Write Slurm jobs</source>
        <translation>產生 Slurm 作業</translation>
    </message>
    <message>
        <source>Among how many jobs should the runs be shared? There are %L1.</source>
        <translation>要將模擬分配給幾個作業？共有 %L1 次模擬。</translation>
    </message>
    <message>
        <source>Write the Slurm jobs to a folder</source>
        <translation>將 Slurm 作業寫入資料夾</translation>
    </message>
    <message>
        <source>Writing the jobs</source>
        <translation>正在寫入作業</translation>
    </message>
    <message>
        <source>Wrote the jobs to %1. Copy it to the cluster, and run submit.sh there.</source>
        <translation>已將作業寫入 %1。請複製到叢集，並在那裡執行 submit.sh。</translation>
    </message>
    <message>
        <source>The scenario has the seed and the values of an opened run.</source>
        <translation>情境目前用的是某次已開啟模擬的種子與數值。</translation>
    </message>
    <message>
        <source>Put back its own, and the file will give the same results again. Keep the run&apos;s, and its experiment will start from those.</source>
        <translation>還原為原本的數值，檔案就會再次得到相同的結果。保留該次模擬的數值，實驗就會以它們為起點。</translation>
    </message>
    <message>
        <source>&amp;Put back and save</source>
        <translation>還原並儲存(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Keep the run&apos;s</source>
        <translation>保留模擬的數值(&amp;K)</translation>
    </message>
</context>
<context>
    <name>workaday::ExperimentPanel</name>
    <message>
        <source>&amp;Vary a parameter…</source>
        <translation>變動參數(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Run sweep</source>
        <translation>執行掃描(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Cancel sweep</source>
        <translation>取消掃描(&amp;C)</translation>
    </message>
    <message>
        <source>Open the selected run in the vie&amp;w</source>
        <translation>在畫面中開啟選取的模擬(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Back to the results&apos; scenario</source>
        <translation>回到結果的情境(&amp;B)</translation>
    </message>
    <message>
        <source>Progress of the sweep</source>
        <translation>掃描進度</translation>
    </message>
    <message>
        <source>One run is an anecdote. Choose what varies and run the sweep, and its results come in here as a chart and a table.

The Experiment menu has examples.</source>
        <translation>一次模擬只是個案。請選擇變動項目並執行掃描，結果會以圖表與表格顯示在這裡。

「實驗」選單中有範例。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Go on with the sweep</source>
        <translation>繼續掃描</translation>
    </message>
    <message>
        <source>Run sweep</source>
        <translation>執行掃描</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>恢復原值</translation>
    </message>
    <message>
        <source>Make the scenario that of these results</source>
        <translation>將情境換成這些結果所用的情境</translation>
    </message>
    <message>
        <source>Give the scenario its own seed and values again</source>
        <translation>讓情境恢復原本的種子與值</translation>
    </message>
    <message>
        <source>%L1 of %L2 runs done</source>
        <translation>已完成 %L1/%L2 次模擬</translation>
    </message>
    <message>
        <source>It cannot be run as it is.</source>
        <translation>目前的設定無法執行。</translation>
    </message>
    <message>
        <source>All are done.</source>
        <translation>已全部完成。</translation>
    </message>
    <message>
        <source>Done: %L1</source>
        <translation>完成：%L1</translation>
    </message>
    <message>
        <source>Done: %L1, failed: %L2</source>
        <translation>完成：%L1，失敗：%L2</translation>
    </message>
    <message>
        <source>The scenario has the values of the opened run, with seed %1. The experiment is as it was.</source>
        <translation>情境目前採用所開啟模擬的值，種子為 %1。實驗維持不變。</translation>
    </message>
    <message>
        <source>The scenario has the values of the opened run (%1; seed %2). The experiment is as it was.</source>
        <translation>情境目前採用所開啟模擬的值（%1；種子 %2）。實驗維持不變。</translation>
    </message>
    <message>
        <source>&amp;Discard results…</source>
        <translation>捨棄結果(&amp;D)…</translation>
    </message>
    <message>
        <source>Discard the results? This cannot be undone. Runs that are done: %L1.</source>
        <translation>要捨棄結果嗎？此動作無法復原。已完成的模擬：%L1。</translation>
    </message>
    <message>
        <source>Discard results</source>
        <translation>捨棄結果</translation>
    </message>
    <message>
        <source>Use its scenario</source>
        <translation>使用其情境</translation>
    </message>
    <message>
        <source>Try the failed runs again</source>
        <translation>重試失敗的模擬</translation>
    </message>
    <message>
        <source>%1,
%2</source>
        <translation>%1，
%2</translation>
    </message>
    <message>
        <source>Combinations: %L1</source>
        <translation>組合：%L1</translation>
    </message>
    <message>
        <source>Runs: %L1</source>
        <translation>模擬：%L1</translation>
    </message>
    <message>
        <source>⚠ These results are of an earlier experiment: %1.</source>
        <translation>⚠ 這些是先前實驗的結果：%1。</translation>
    </message>
    <message>
        <source>⚠ These results are of an earlier experiment.</source>
        <translation>⚠ 這些是先前實驗的結果。</translation>
    </message>
    <message>
        <source>Measured: day %L1</source>
        <translation>量測：第 %L1 天</translation>
    </message>
    <message>
        <source>Measured: days %L1 to %L2</source>
        <translation>量測：第 %L1 至 %L2 天</translation>
    </message>
</context>
<context>
    <name>workaday::ExportDesk</name>
    <message>
        <source>Text (*.txt)</source>
        <translation>文字 (*.txt)</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG 圖片 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawings (*.svg)</source>
        <translation>SVG 繪圖 (*.svg)</translation>
    </message>
    <message>
        <source>MP4 videos (*.mp4)</source>
        <translation>MP4 影片 (*.mp4)</translation>
    </message>
    <message>
        <source>Saved runs (*.workaday)</source>
        <translation>已儲存的模擬 (*.workaday)</translation>
    </message>
    <message>
        <source>Standard CSV (*.csv)</source>
        <translation>標準 CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV for Excel (*.csv)</source>
        <translation>Excel 用 CSV (*.csv)</translation>
    </message>
    <message>
        <source>CSV for Excel, with semicolons (*.csv)</source>
        <translation>Excel 用 CSV，分號分隔 (*.csv)</translation>
    </message>
    <message numerus="yes">
        <source>Replace %n file(s) in %1?</source>
        <translation>
            <numerusform>要取代 %1 中的 %n 個檔案嗎？</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>取代(&amp;R)</translation>
    </message>
    <message>
        <source>The export has failed.</source>
        <translation>匯出失敗。</translation>
    </message>
    <message>
        <source>Quitting now cancels it, and changes no file.</source>
        <translation>現在結束會取消匯出，不會變更任何檔案。</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Excel opens only the first %L1 rows of a file.</source>
        <translation>Excel 只能開啟檔案的前 %L1 列。</translation>
    </message>
    <message>
        <source>A file is still being written.</source>
        <translation>仍有檔案正在寫入。</translation>
    </message>
    <message>
        <source>Cancelled. No file was changed.</source>
        <translation>已取消，沒有變更任何檔案。</translation>
    </message>
</context>
<context>
    <name>workaday::ExportMenu</name>
    <message>
        <source>&amp;Export</source>
        <translation>匯出(&amp;E)</translation>
    </message>
    <message>
        <source>Picture of the &amp;view…</source>
        <translation>畫面圖片(&amp;V)…</translation>
    </message>
    <message>
        <source>Picture of the &amp;window…</source>
        <translation>視窗圖片(&amp;W)…</translation>
    </message>
    <message>
        <source>Picture of the c&amp;ut-away…</source>
        <translation>剖面圖圖片(&amp;U)…</translation>
    </message>
    <message>
        <source>Fra&amp;mes or a video of the view…</source>
        <translation>畫面的影格或影片(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Cancel exporting</source>
        <translation>取消匯出(&amp;C)</translation>
    </message>
    <message>
        <source>The &amp;run as CSV files…</source>
        <translation>模擬（CSV 檔案）(&amp;R)…</translation>
    </message>
    <message>
        <source>The run as &amp;GeoJSON, or for kepler.gl, MATSim or SUMO…</source>
        <translation>模擬（GeoJSON、kepler.gl、MATSim 或 SUMO）(&amp;G)…</translation>
    </message>
    <message>
        <source>The log as &amp;text…</source>
        <translation>日誌（文字）(&amp;T)…</translation>
    </message>
    <message>
        <source>The &amp;log as CSV…</source>
        <translation>日誌（CSV）(&amp;L)…</translation>
    </message>
    <message>
        <source>The &amp;overseer as CSV…</source>
        <translation>總覽（CSV）(&amp;O)…</translation>
    </message>
    <message>
        <source>The ve&amp;hicles as CSV…</source>
        <translation>車輛（CSV）(&amp;H)…</translation>
    </message>
    <message>
        <source>%1, in the 24 hours to %2</source>
        <translation>%1（截至%2 的 24 小時）</translation>
    </message>
    <message>
        <source>Charts of th&amp;e traffic</source>
        <translation>交通圖表(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Vehicles under way</source>
        <translation>行駛中的車輛(&amp;V)</translation>
    </message>
    <message>
        <source>vehicles under way</source>
        <translation>行駛中的車輛</translation>
    </message>
    <message>
        <source>Mean &amp;speed</source>
        <translation>平均速率(&amp;S)</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>&amp;Delay</source>
        <translation>延滯(&amp;D)</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>延滯</translation>
    </message>
    <message>
        <source>Cars &amp;parked</source>
        <translation>停放的汽車(&amp;P)</translation>
    </message>
    <message>
        <source>parking</source>
        <translation>停車</translation>
    </message>
    <message>
        <source>&amp;Walking and driving</source>
        <translation>步行與開車(&amp;W)</translation>
    </message>
    <message>
        <source>walking and driving</source>
        <translation>步行與開車</translation>
    </message>
    <message>
        <source>The chat and the tallies</source>
        <translation>聊天與計分</translation>
    </message>
    <message>
        <source>The chat as &amp;text…</source>
        <translation>聊天（文字）(&amp;T)…</translation>
    </message>
    <message>
        <source>The chat as &amp;CSV…</source>
        <translation>聊天（CSV）(&amp;C)…</translation>
    </message>
    <message>
        <source>Chart of the t&amp;allies</source>
        <translation>計分圖表(&amp;A)</translation>
    </message>
    <message>
        <source>tallies</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>Chart of the &amp;needs</source>
        <translation>需求圖表(&amp;N)</translation>
    </message>
    <message>
        <source>needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Chart of &amp;departures</source>
        <translation>出發圖表(&amp;D)</translation>
    </message>
    <message>
        <source>departures</source>
        <translation>出發</translation>
    </message>
    <message>
        <source>Chart of &amp;activities</source>
        <translation>活動圖表(&amp;A)</translation>
    </message>
    <message>
        <source>activities</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>Chart of wa&amp;iting</source>
        <translation>等候圖表(&amp;I)</translation>
    </message>
    <message>
        <source>waiting</source>
        <translation>等候</translation>
    </message>
    <message>
        <source>Chart of cau&amp;ses</source>
        <translation>原因圖表(&amp;S)</translation>
    </message>
    <message>
        <source>causes</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Chart of the selected &amp;person</source>
        <translation>所選居民的圖表(&amp;P)</translation>
    </message>
    <message>
        <source>person</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Charts of the anal&amp;ysis</source>
        <translation>分析圖表(&amp;Y)</translation>
    </message>
    <message>
        <source>Carpet</source>
        <translation>地毯圖</translation>
    </message>
    <message>
        <source>Spread of a need</source>
        <translation>需求的分布</translation>
    </message>
    <message>
        <source>Time budget</source>
        <translation>時間分配</translation>
    </message>
    <message>
        <source>Occupancy</source>
        <translation>使用情形</translation>
    </message>
    <message>
        <source>Trip times</source>
        <translation>旅次時間</translation>
    </message>
    <message>
        <source>Trip lengths</source>
        <translation>旅次長度</translation>
    </message>
    <message>
        <source>The &amp;figures as CSV…</source>
        <translation>指標（CSV）(&amp;F)…</translation>
    </message>
    <message>
        <source>comparison</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Departures</source>
        <translation>出發</translation>
    </message>
    <message>
        <source>Day in the other run</source>
        <translation>另一次模擬中的一天</translation>
    </message>
    <message>
        <source>Day in the shown run</source>
        <translation>顯示中模擬的一天</translation>
    </message>
    <message>
        <source>Timetable head</source>
        <translation>作息表模式</translation>
    </message>
    <message>
        <source>Needs head</source>
        <translation>需求模式</translation>
    </message>
    <message>
        <source>Random head</source>
        <translation>隨機模式</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>掃描</translation>
    </message>
    <message>
        <source>Save as &amp;PNG…</source>
        <translation>另存為 PNG(&amp;P)…</translation>
    </message>
    <message>
        <source>Save as &amp;SVG…</source>
        <translation>另存為 SVG(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the data as &amp;CSV…</source>
        <translation>將資料另存為 CSV(&amp;C)…</translation>
    </message>
    <message>
        <source>CSV &amp;format</source>
        <translation>CSV 格式(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Standard, for scripts and most programs</source>
        <translation>標準，適用於指令碼與多數程式(&amp;S)</translation>
    </message>
    <message>
        <source>For &amp;Excel, with commas and decimal points</source>
        <translation>Excel 用，以逗號分隔、句點為小數點(&amp;E)</translation>
    </message>
    <message>
        <source>For Excel, with se&amp;micolons and decimal commas</source>
        <translation>Excel 用，以分號分隔、逗號為小數點(&amp;M)</translation>
    </message>
    <message>
        <source>Charts of the fit</source>
        <translation>擬合圖表</translation>
    </message>
    <message>
        <source>Target and simulation</source>
        <translation>目標與模擬</translation>
    </message>
    <message>
        <source>Error by round</source>
        <translation>各回合誤差</translation>
    </message>
    <message>
        <source>The comparison</source>
        <translation>比較結果</translation>
    </message>
</context>
<context>
    <name>workaday::FigureButton</name>
    <message>
        <source>Shares of the day</source>
        <translation>占全日比例</translation>
    </message>
    <message>
        <source>Shares hour by hour</source>
        <translation>逐時比例</translation>
    </message>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>Lifts</source>
        <translation>電梯</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>幸福度</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>The city</source>
        <translation>城市</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>No figure yet</source>
        <translation>尚無指標</translation>
    </message>
    <message>
        <source>Trips and events</source>
        <translation>旅次與事件</translation>
    </message>
    <message>
        <source>From %1:00</source>
        <translation>%1:00 起</translation>
    </message>
</context>
<context>
    <name>workaday::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New from an example…</source>
        <translation>從範例新增(&amp;N)…</translation>
    </message>
    <message>
        <source>New on empty &amp;land</source>
        <translation>從空地新增(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Import a map…</source>
        <translation>匯入地圖(&amp;I)…</translation>
    </message>
    <message>
        <source>The &amp;map and its report…</source>
        <translation>地圖與報告(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>開啟最近的檔案(&amp;R)</translation>
    </message>
    <message>
        <source>Restore &amp;unsaved work…</source>
        <translation>還原未儲存的工作(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>Save the &amp;whole run…</source>
        <translation>儲存整個模擬(&amp;W)…</translation>
    </message>
    <message>
        <source>A&amp;dd a saved run…</source>
        <translation>加入已儲存的模擬(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>Your unsaved changes would not survive a crash, so save them often.</source>
        <translation>未儲存的變更在當機後將無法找回，請經常儲存。</translation>
    </message>
    <message>
        <source>The scenario cannot be opened.</source>
        <translation>無法開啟情境。</translation>
    </message>
    <message>
        <source>Discard the branches that are not saved?</source>
        <translation>要捨棄未儲存的分支嗎？</translation>
    </message>
    <message>
        <source>%1

To keep one, cancel, show it, and choose File ▸ Save the whole run.</source>
        <translation>%1

若要保留某個分支，請取消，顯示該分支，再選擇「檔案 ▸ 儲存整個模擬」。</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>捨棄(&amp;D)</translation>
    </message>
    <message>
        <source>Discard the rules that are not applied?</source>
        <translation>要捨棄未套用的規則嗎？</translation>
    </message>
    <message>
        <source>To keep them, cancel, apply them in the Rules workspace, and save.</source>
        <translation>若要保留，請取消，在「規則」工作區套用後再儲存。</translation>
    </message>
    <message>
        <source>Save your changes to %1?</source>
        <translation>要儲存對 %1 的變更嗎？</translation>
    </message>
    <message>
        <source>land</source>
        <translation>空地</translation>
    </message>
    <message>
        <source>The map cannot be imported.</source>
        <translation>無法匯入地圖。</translation>
    </message>
    <message>
        <source>The map cannot be changed.</source>
        <translation>無法變更地圖。</translation>
    </message>
    <message>
        <source>change to the map</source>
        <translation>變更地圖</translation>
    </message>
    <message>
        <source>Open a scenario, a run or a map</source>
        <translation>開啟情境、模擬或地圖</translation>
    </message>
    <message>
        <source>Scenarios, runs and maps (*.toml *.workaday *.osm *.osm.gz *.osm.bz2 *.pbf);;All files (*)</source>
        <translation>情境、模擬與地圖 (*.toml *.workaday *.osm *.osm.gz *.osm.bz2 *.pbf);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>The scenario cannot be saved.</source>
        <translation>無法儲存情境。</translation>
    </message>
    <message>
        <source>Scenarios (*.toml);;All files (*)</source>
        <translation>情境 (*.toml);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>my %1</source>
        <translation>我的 %1</translation>
    </message>
    <message>
        <source>Save the scenario</source>
        <translation>儲存情境</translation>
    </message>
    <message>
        <source>Reloading it closes every run and branch, and loses what is not saved.</source>
        <translation>重新載入會關閉所有模擬與分支，未儲存的內容將會遺失。</translation>
    </message>
    <message>
        <source>Reloading it loses your unsaved changes and starts a new run.</source>
        <translation>重新載入會遺失未儲存的變更，並開始新的模擬。</translation>
    </message>
    <message>
        <source>Reloading it starts a new run.</source>
        <translation>重新載入會開始新的模擬。</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>其他程式已變更 %1。</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新載入(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Keep mine</source>
        <translation>保留我的版本(&amp;K)</translation>
    </message>
    <message>
        <source>Saving replaces its changes. To keep both, cancel and choose File ▸ Save as.</source>
        <translation>儲存會取代那些變更。若要兩者都保留，請取消並選擇「檔案 ▸ 另存新檔」。</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>取代(&amp;R)</translation>
    </message>
    <message>
        <source>Reloading it loses the fit and any unsaved changes, and starts a new run.</source>
        <translation>重新載入會失去擬合與所有未儲存的變更，並開始新的模擬。</translation>
    </message>
    <message>
        <source>%1 holds the scenario of “%2”.</source>
        <translation>%1 存放的是「%2」的情境。</translation>
    </message>
    <message>
        <source>Saving replaces it with that of “%1”. To keep both, cancel and choose File ▸ Save as.</source>
        <translation>儲存會以「%1」的情境取代它。若要保留兩者，請取消並選擇「檔案 ▸ 另存新檔」。</translation>
    </message>
    <message>
        <source>It holds the scenario of “%1”, and “%2” is shown.</source>
        <translation>檔案中是「%1」的情境，而目前顯示的是「%2」。</translation>
    </message>
</context>
<context>
    <name>workaday::FilmDialog</name>
    <message>
        <source>The day and the time, such as 2 08:30</source>
        <translation>第幾天與時間，例如 2 08:30</translation>
    </message>
    <message>
        <source>Frames or a video of the view</source>
        <translation>畫面的影格或影片</translation>
    </message>
    <message>
        <source> s of the city&apos;s time</source>
        <translation> 秒（城市時間）</translation>
    </message>
    <message>
        <source>Numbered PNG frames</source>
        <translation>依序編號的 PNG 影格</translation>
    </message>
    <message>
        <source>MP4 video</source>
        <translation>MP4 影片</translation>
    </message>
    <message>
        <source>&amp;From day and time</source>
        <translation>開始日與時間(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To day and time</source>
        <translation>結束日與時間(&amp;T)</translation>
    </message>
    <message>
        <source>A frame &amp;every</source>
        <translation>影格間隔(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Make</source>
        <translation>製作(&amp;M)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>That is %L1 frames, and %L2 are the most. Shorten the period, or lengthen the step.</source>
        <translation>這會有 %L1 個影格，但上限是 %L2 個。請縮短時段或加大間隔。</translation>
    </message>
    <message>
        <source>A video needs the program ffmpeg, which is not installed. Frames need nothing.</source>
        <translation>製作影片需要 ffmpeg 程式，但尚未安裝。輸出影格則不需要。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s): %L1 s at %2 a second.</source>
        <translation>
            <numerusform>%Ln 個影格：每秒 %2 格，共 %L1 秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save the video</source>
        <translation>儲存影片</translation>
    </message>
    <message>
        <source>view</source>
        <translation>畫面</translation>
    </message>
    <message>
        <source>Choose a folder for the frames</source>
        <translation>選擇存放影格的資料夾</translation>
    </message>
    <message>
        <source>Drawing the frames…</source>
        <translation>正在繪製影格…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>The export was cancelled, and no file was changed.</source>
        <translation>已取消匯出，未變更任何檔案。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln frame(s) to %1.</source>
        <translation>
            <numerusform>已將 %Ln 個影格寫入 %1。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::FindBar</name>
    <message>
        <source>Find in the rules</source>
        <translation>在規則中尋找</translation>
    </message>
    <message>
        <source>Previous (Shift+Enter)</source>
        <translation>上一個（Shift+Enter）</translation>
    </message>
    <message>
        <source>Next (Enter)</source>
        <translation>下一個（Enter）</translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation>關閉（Esc）</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>找不到</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
</context>
<context>
    <name>workaday::FitPanel</name>
    <message>
        <source>What is free</source>
        <translation>可調參數</translation>
    </message>
    <message>
        <source>Target&apos;s cells</source>
        <translation>目標數值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>The target&apos;s shares, in percent</source>
        <translation>目標的比例（百分比）</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>回合數</translation>
    </message>
    <message>
        <source>&amp;Fit to the target</source>
        <translation>擬合到目標(&amp;F)</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>擬合</translation>
    </message>
    <message>
        <source>Search for the values that bring the city&apos;s day closest to the target</source>
        <translation>搜尋能讓城市的一天最接近目標的值</translation>
    </message>
    <message>
        <source>Finish the fit &amp;now</source>
        <translation>立即完成擬合(&amp;N)</translation>
    </message>
    <message>
        <source>Finish now</source>
        <translation>立即完成</translation>
    </message>
    <message>
        <source>Stop, and keep the best so far</source>
        <translation>停止，並保留目前的最佳結果</translation>
    </message>
    <message>
        <source>&amp;Cancel the fit</source>
        <translation>取消擬合(&amp;C)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop, and keep nothing</source>
        <translation>停止，不保留任何結果</translation>
    </message>
    <message>
        <source>Progress of the fit</source>
        <translation>擬合進度</translation>
    </message>
</context>
<context>
    <name>workaday::FitTarget</name>
    <message>
        <source>opening a target</source>
        <translation>開啟目標</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a table with its headings first.</source>
        <translation>剪貼簿中沒有文字。請先複製含標題的表格。</translation>
    </message>
    <message>
        <source>pasting a target</source>
        <translation>貼上目標</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>剪貼簿</translation>
    </message>
    <message>
        <source>clearing the target</source>
        <translation>清除目標</translation>
    </message>
    <message>
        <source>The target</source>
        <translation>目標</translation>
    </message>
</context>
<context>
    <name>workaday::FlowPanel</name>
    <message>
        <source>Nobody drives here. For roads, raise the car share in the scenario.</source>
        <translation>這裡沒有人開車。若要查看道路，請調高情境中的有車比例。</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>疊加層</translation>
    </message>
    <message>
        <source>&amp;No overlay</source>
        <translation>無疊加層(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Flow</source>
        <translation>流量(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Congestion</source>
        <translation>壅塞(&amp;C)</translation>
    </message>
    <message>
        <source>Change since the last &amp;edit</source>
        <translation>上次編輯後的變化(&amp;E)</translation>
    </message>
    <message>
        <source>Walking &amp;time</source>
        <translation>步行時間(&amp;T)</translation>
    </message>
    <message>
        <source>Walking or driving</source>
        <translation>步行或開車</translation>
    </message>
    <message>
        <source>&amp;Walking</source>
        <translation>步行(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Driving</source>
        <translation>開車(&amp;D)</translation>
    </message>
    <message>
        <source>Kind of place</source>
        <translation>場所類型</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>To the nearest</source>
        <translation>到最近的</translation>
    </message>
    <message>
        <source>Half-life, rounds</source>
        <translation>半衰期（回合）</translation>
    </message>
    <message>
        <source>Peak hour&apos;s share</source>
        <translation>尖峰小時比例</translation>
    </message>
    <message>
        <source>Guides drivers</source>
        <translation>引導駕駛人</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>匯出為 CSV…</translation>
    </message>
    <message>
        <source>Wrote the flow estimate to %1.</source>
        <translation>已將流量推估寫入 %1。</translation>
    </message>
    <message>
        <source>The estimate has failed: %1</source>
        <translation>推估失敗：%1</translation>
    </message>
    <message>
        <source>Steady until something changes.</source>
        <translation>已穩定，直到有所變更。</translation>
    </message>
    <message>
        <source>Settling…</source>
        <translation>收斂中…</translation>
    </message>
    <message>
        <source>The flow estimate as CSV…</source>
        <translation>流量推估（CSV）…</translation>
    </message>
</context>
<context>
    <name>workaday::FormatDialog</name>
    <message>
        <source>Buildings, places with their visits, streets with their flows, and trips.</source>
        <translation>建築物、場所與其造訪次數、街道與其流量，以及旅次。</translation>
    </message>
    <message>
        <source>Trips that move through time, for its trip layer.</source>
        <translation>隨時間移動的旅次，供其 Trip 圖層使用。</translation>
    </message>
    <message>
        <source>The network, and a plan for each person.</source>
        <translation>路網，以及每個人的計畫。</translation>
    </message>
    <message>
        <source>Roads and footways, the cars&apos; trips, and people&apos;s walks and stops.</source>
        <translation>道路與人行路徑、汽車旅次，以及人們的步行與停留。</translation>
    </message>
    <message>
        <source>People, places, events, trips, activities and hours.</source>
        <translation>居民、場所、事件、旅次、活動與逐時資料。</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>° north</source>
        <translation>° 北緯</translation>
    </message>
    <message>
        <source>° east</source>
        <translation>° 東經</translation>
    </message>
    <message>
        <source>The run for another program</source>
        <translation>匯出模擬供其他程式使用</translation>
    </message>
    <message>
        <source>GeoJSON, for QGIS and web maps</source>
        <translation>GeoJSON，適用於 QGIS 與網頁地圖</translation>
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
        <translation>六個 CSV 檔案</translation>
    </message>
    <message>
        <source>The same people are chosen in every format</source>
        <translation>每種格式都會抽到同一群人</translation>
    </message>
    <message>
        <source>Of the city&apos;s centre; south is negative. It is kept in the scenario</source>
        <translation>城市中心的緯度；南緯為負值。會儲存在情境中</translation>
    </message>
    <message>
        <source>Of the city&apos;s centre; west is negative. It is kept in the scenario</source>
        <translation>城市中心的經度；西經為負值。會儲存在情境中</translation>
    </message>
    <message>
        <source>&amp;Choose a folder…</source>
        <translation>選擇資料夾(&amp;C)…</translation>
    </message>
    <message>
        <source>For&amp;mat</source>
        <translation>格式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;From day and time</source>
        <translation>開始日與時間(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;To day and time</source>
        <translation>結束日與時間(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Sample of people</source>
        <translation>居民抽樣比例(&amp;S)</translation>
    </message>
    <message>
        <source>L&amp;atitude</source>
        <translation>緯度(&amp;A)</translation>
    </message>
    <message>
        <source>L&amp;ongitude</source>
        <translation>經度(&amp;O)</translation>
    </message>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>The period is empty, so there will be no trips.</source>
        <translation>時段是空的，所以不會有旅次。</translation>
    </message>
    <message>
        <source>About %L1 of the people, over %L2 h.</source>
        <translation>約 %L1 人，共 %L2 小時。</translation>
    </message>
    <message>
        <source>Everyone (%L1), over %L2 h.</source>
        <translation>所有人（%L1 人），共 %L2 小時。</translation>
    </message>
    <message>
        <source>The files say: %1 (ODbL).</source>
        <translation>檔案中會註明：%1（ODbL）。</translation>
    </message>
</context>
<context>
    <name>workaday::FreedomModel</name>
    <message>
        <source>At least one parameter must be free. Tick another first.</source>
        <translation>至少要有一個可調參數。請先勾選另一個。</translation>
    </message>
    <message>
        <source>change to what a fit may change</source>
        <translation>變更擬合的可調參數</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>“%1” is no number.</source>
        <translation>「%1」不是數字。</translation>
    </message>
</context>
<context>
    <name>workaday::FreedomPage</name>
    <message>
        <source>What the fit may change, and its bounds</source>
        <translation>擬合可變更的參數及其界限</translation>
    </message>
    <message>
        <source>F&amp;ree another parameter…</source>
        <translation>新增可調參數(&amp;R)…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>新增…</translation>
    </message>
    <message>
        <source>Let the fit change a parameter that is not listed</source>
        <translation>讓擬合變更未列出的參數</translation>
    </message>
    <message>
        <source>Free onl&amp;y the selected parameters</source>
        <translation>只讓選取的參數可調(&amp;Y)</translation>
    </message>
    <message>
        <source>Only the selected</source>
        <translation>僅限選取項</translation>
    </message>
    <message>
        <source>Untick all but the selected rows</source>
        <translation>取消勾選所有未選取的列</translation>
    </message>
    <message>
        <source>Let &amp;Workaday choose what is free</source>
        <translation>由 Workaday 選擇可調參數(&amp;W)</translation>
    </message>
    <message>
        <source>Workaday chooses</source>
        <translation>自動選擇</translation>
    </message>
    <message>
        <source>Go back to the parameters and bounds that suit the target</source>
        <translation>恢復為適合目標的參數與界限</translation>
    </message>
    <message>
        <source>Free a parameter</source>
        <translation>新增可調參數</translation>
    </message>
    <message>
        <source>&amp;Free</source>
        <translation>設為可調(&amp;F)</translation>
    </message>
    <message>
        <source>Your choice. Free parameters: %L1.</source>
        <translation>由您選擇。可調參數：%L1 個。</translation>
    </message>
    <message>
        <source>Workaday chooses these %L1. Untick any, or type other bounds.</source>
        <translation>Workaday 選了這 %L1 個。您可以取消勾選，或輸入其他界限。</translation>
    </message>
    <message>
        <source>Workaday finds nothing to tune here. Add the parameters yourself.</source>
        <translation>Workaday 找不到可調整的項目。請自行新增參數。</translation>
    </message>
</context>
<context>
    <name>workaday::GroundsTree</name>
    <message>
        <source>The best of %L1, with their scores</source>
        <translation>%L1 個之中最佳的幾個及其分數</translation>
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
        <translation>%1，來自城市</translation>
    </message>
    <message>
        <source>Why the row holds</source>
        <translation>此列成立的原因</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>處理中…</translation>
    </message>
</context>
<context>
    <name>workaday::HeadsPanel</name>
    <message>
        <source>Here the rules decide for people, and would override any head. To compare two sets of rules, branch and change them.</source>
        <translation>這裡由規則替人們做決定，會凌駕任何決策模式。若要比較兩套規則，請建立分支後修改。</translation>
    </message>
    <message>
        <source>Day %1 of three new runs: the same city, people and settings, with one head for everyone.</source>
        <translation>三次新模擬的第 %1 天：城市、居民與設定都相同，每次所有人採用同一種決策模式。</translation>
    </message>
    <message>
        <source>The rules run in all three.</source>
        <translation>三次模擬都會執行規則。</translation>
    </message>
    <message>
        <source>Timetable</source>
        <translation>作息表</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Departure peak: %L1 %. Trips per person: %L2</source>
        <translation>出發尖峰：%L1 %。每人旅次：%L2</translation>
    </message>
    <message>
        <source>Running the three heads: %1 %. Close this dock to cancel.</source>
        <translation>正在模擬三種決策模式：%1 %。關閉此面板即可取消。</translation>
    </message>
    <message>
        <source>Run the three heads</source>
        <translation>執行三種決策模式</translation>
    </message>
    <message>
        <source>With so many people, three new runs take a while.</source>
        <translation>人數這麼多，三次新的模擬需要一些時間。</translation>
    </message>
</context>
<context>
    <name>workaday::InspectorPanel</name>
    <message>
        <source>Click a person in the view, the overseer or the log to see why they do what they do.

Click a building or a park to see who is there.</source>
        <translation>在畫面、總覽或日誌中按一下某個人，即可了解其行動的原因。

按一下建築物或公園，即可查看誰在那裡。</translation>
    </message>
    <message>
        <source>The selected place has not been built yet at this moment.</source>
        <translation>選取的場所此刻尚未建造。</translation>
    </message>
</context>
<context>
    <name>workaday::IslandSketch</name>
    <message>
        <source>The island&apos;s plan</source>
        <translation>島嶼平面圖</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>大樓</translation>
    </message>
    <message>
        <source>new road</source>
        <translation>新道路</translation>
    </message>
    <message>
        <source>main road</source>
        <translation>主要道路</translation>
    </message>
    <message>
        <source>minor road</source>
        <translation>次要道路</translation>
    </message>
    <message>
        <source>free land</source>
        <translation>空地</translation>
    </message>
</context>
<context>
    <name>workaday::IslandTour</name>
    <message>
        <source>Previous</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>How much of the island is made</source>
        <translation>島嶼的產生進度</translation>
    </message>
    <message>
        <source>Watch the island being &amp;made</source>
        <translation>觀看島嶼的產生過程(&amp;M)</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>土地</translation>
    </message>
    <message>
        <source>The island is a square of 20 m tiles, in chunks of 16 × 16.</source>
        <translation>島嶼是由 20 m 方格組成的正方形，每 16 × 16 格為一個區塊。</translation>
    </message>
    <message>
        <source>Roads</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Two roads cross it. Others branch off, each with half its parent&apos;s chance of branching again.</source>
        <translation>兩條道路貫穿全島。其他道路由此分出，每條再分岔的機率是上一層的一半。</translation>
    </message>
    <message>
        <source>Ring road and bridges</source>
        <translation>環狀道路與橋梁</translation>
    </message>
    <message>
        <source>A ring road joins their ends, and a bridge leaves each shore.</source>
        <translation>環狀道路連接各路的末端，每一側海岸各有一座橋。</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>地塊</translation>
    </message>
    <message>
        <source>Each piece of land with roads all round it is found.</source>
        <translation>找出每一塊四周都是道路的土地。</translation>
    </message>
    <message>
        <source>Landmarks</source>
        <translation>地標</translation>
    </message>
    <message>
        <source>Landmarks take their sites first, near the middle, and get roads round them.</source>
        <translation>地標優先在靠近中央處選址，周圍再鋪上道路。</translation>
    </message>
    <message>
        <source>Streets</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Streets divide the sections that are too large.</source>
        <translation>街道將過大的地塊分割開來。</translation>
    </message>
    <message>
        <source>Buildings</source>
        <translation>建築物</translation>
    </message>
    <message>
        <source>The rest is parcelled out by its distance from the middle. Every lot faces a street.</source>
        <translation>其餘土地依離中央的距離分配。每塊建地都面向街道。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2：%3</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Descend</source>
        <translation>降落</translation>
    </message>
</context>
<context>
    <name>workaday::JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>workaday::KindTable</name>
    <message>
        <source>Kinds of place and their tags</source>
        <translation>場所類型及其標籤</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>標籤</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>找到</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>If the map has fewer, other buildings are given this use as well.</source>
        <translation>若地圖上少於此數，會讓其他建築物兼作此用途。</translation>
    </message>
</context>
<context>
    <name>workaday::KnobsPanel</name>
    <message>
        <source>This run</source>
        <translation>目前的模擬</translation>
    </message>
    <message>
        <source>Keeps the clock and the people.</source>
        <translation>保留時鐘與居民。</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>決策模式</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>Avoidance</source>
        <translation>閃避</translation>
    </message>
    <message>
        <source>A new run</source>
        <translation>新的模擬</translation>
    </message>
    <message>
        <source>Starts again on day 1.</source>
        <translation>從第 1 天重新開始。</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人數</translation>
    </message>
    <message>
        <source>Car share</source>
        <translation>有車比例</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>chunks a side</source>
        <translation>區塊/邊</translation>
    </message>
    <message>
        <source>stalls</source>
        <translation>個攤位</translation>
    </message>
    <message>
        <source>blocks a side</source>
        <translation>街區/邊</translation>
    </message>
    <message>
        <source>City size</source>
        <translation>城市大小</translation>
    </message>
</context>
<context>
    <name>workaday::KnotEditor</name>
    <message>
        <source>Drag a handle, click to add one, right-click to remove one. Keys: arrows move, Page Up and Page Down pick, Insert adds, Delete removes.</source>
        <translation>拖曳控制點；按一下可新增，按右鍵可移除。按鍵：方向鍵移動，Page Up 與 Page Down 選取，Insert 新增，Delete 移除。</translation>
    </message>
    <message>
        <source>%1: × %L2</source>
        <translation>%1：× %L2</translation>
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
        <translation>語言 Language(&amp;A)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>Traditional Chinese (needs a Chinese font, such as Noto Sans CJK)</source>
        <translation>Traditional Chinese (needs a Chinese font, such as Noto Sans CJK)</translation>
    </message>
    <message>
        <source>The language changes when Workaday next starts.</source>
        <translation>語言會在下次啟動 Workaday 時變更。</translation>
    </message>
    <message>
        <source>If you restart now, you are first asked about any unsaved work.</source>
        <translation>若現在重新啟動，會先詢問如何處理未儲存的內容。</translation>
    </message>
    <message>
        <source>&amp;Restart now</source>
        <translation>立即重新啟動(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>稍後(&amp;L)</translation>
    </message>
</context>
<context>
    <name>workaday::LegendModel</name>
    <message>
        <source>outside</source>
        <translation>城外</translation>
    </message>
</context>
<context>
    <name>workaday::LogModel</name>
    <message>
        <source>Double-click to see why.</source>
        <translation>按兩下即可查看原因。</translation>
    </message>
    <message>
        <source>Double-click to go there.</source>
        <translation>按兩下即可前往。</translation>
    </message>
</context>
<context>
    <name>workaday::LogPanel</name>
    <message>
        <source>Selected person</source>
        <translation>選取的人</translation>
    </message>
    <message>
        <source>While someone is selected, show only their events</source>
        <translation>有選取的人時，只顯示此人的事件</translation>
    </message>
    <message>
        <source>Kind of event</source>
        <translation>事件類型</translation>
    </message>
    <message>
        <source>Any event</source>
        <translation>所有事件</translation>
    </message>
    <message>
        <source>Events, newest first</source>
        <translation>事件（由新到舊）</translation>
    </message>
    <message>
        <source>&amp;Why?</source>
        <translation>為什麼？(&amp;W)</translation>
    </message>
    <message>
        <source>Small events, such as crossing a floor or an order of a rule, are shown only by their kind or for one person</source>
        <translation>穿過樓層、規則下令等小事件，只有在依類型篩選或只看一個人時才會顯示</translation>
    </message>
    <message>
        <source>Searching the record…</source>
        <translation>正在搜尋紀錄…</translation>
    </message>
    <message>
        <source>Events appear here as people set off, arrive and finish.</source>
        <translation>人們出發、抵達與結束活動時，事件會顯示在這裡。</translation>
    </message>
    <message>
        <source>No event before this moment fits the filter.</source>
        <translation>此刻之前沒有符合篩選條件的事件。</translation>
    </message>
    <message>
        <source>Search names and places</source>
        <translation>搜尋姓名與場所</translation>
    </message>
</context>
<context>
    <name>workaday::MainWindow</name>
    <message>
        <source>The run is not whole.</source>
        <translation>模擬不完整。</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>%1[*] — Workaday</source>
        <translation>%1[*] — Workaday</translation>
    </message>
    <message>
        <source>Saved with the running rules. Those in the editor are not applied, and so not saved.</source>
        <translation>已連同執行中的規則一起儲存。編輯器中的規則尚未套用，因此未儲存。</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編輯(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>復原(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>模擬(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Whole city</source>
        <translation>整座城市(&amp;W)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Options as &amp;routes</source>
        <translation>以路線顯示選項(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Lanes and crossings</source>
        <translation>車道與穿越道(&amp;L)</translation>
    </message>
    <message>
        <source>Speech &amp;bubbles</source>
        <translation>對話泡泡(&amp;B)</translation>
    </message>
    <message>
        <source>Flow o&amp;verlay</source>
        <translation>流量疊加層(&amp;V)</translation>
    </message>
    <message>
        <source>Smooth &amp;edges</source>
        <translation>平滑邊緣(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>佈景主題(&amp;T)</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟隨系統(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>淺色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translation>視窗(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重設版面配置(&amp;R)</translation>
    </message>
    <message>
        <source>The picture could not be drawn.</source>
        <translation>無法繪製圖片。</translation>
    </message>
    <message>
        <source>Comp&amp;are heads</source>
        <translation>比較決策模式(&amp;A)</translation>
    </message>
</context>
<context>
    <name>workaday::ManualView</name>
    <message>
        <source>Page</source>
        <translation>頁面</translation>
    </message>
</context>
<context>
    <name>workaday::ManualWindow</name>
    <message>
        <source>Workaday manual</source>
        <translation>Workaday 使用手冊</translation>
    </message>
    <message>
        <source>No page has that.</source>
        <translation>沒有符合的頁面。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一頁</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>下一頁</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Find in the manual</source>
        <translation>在手冊中尋找</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一個</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一個</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>workaday::MapDialog</name>
    <message>
        <source>This is too large to import: %1. Crop it.</source>
        <translation>太大而無法匯入：%1。請裁切。</translation>
    </message>
    <message>
        <source>Crop to the &amp;middle 4 km</source>
        <translation>裁切為中央 4 km(&amp;M)</translation>
    </message>
    <message>
        <source>Import a map</source>
        <translation>匯入地圖</translation>
    </message>
    <message>
        <source>The map</source>
        <translation>地圖</translation>
    </message>
    <message>
        <source>&amp;Report</source>
        <translation>報告(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Kinds of place</source>
        <translation>場所類型(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>匯入(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Apply</source>
        <translation>套用(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Choose a file…</source>
        <translation>選擇檔案(&amp;C)…</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>選擇地圖</translation>
    </message>
    <message>
        <source>Workaday downloads nothing. Get a neighbourhood from the Export page of openstreetmap.org, a town from extract.bbbike.org, or a region from download.geofabrik.de, and crop it here.</source>
        <translation>Workaday 不會下載任何東西。鄰里可從 openstreetmap.org 的「匯出」頁面取得，城鎮可從 extract.bbbike.org 取得，整個地區可從 download.geofabrik.de 取得，再於此處裁切。</translation>
    </message>
    <message>
        <source>&amp;Whole map</source>
        <translation>整張地圖(&amp;W)</translation>
    </message>
    <message>
        <source>Drag on the map to crop it. Red rings mark buildings that no walk reaches.</source>
        <translation>在地圖上拖曳即可裁切。紅圈標示步行無法抵達的建築物。</translation>
    </message>
    <message>
        <source>Suggested by the floor area of the homes.</source>
        <translation>依住家的樓地板面積建議。</translation>
    </message>
    <message>
        <source>Suggested by what the roads can take.</source>
        <translation>依道路的容量建議。</translation>
    </message>
    <message>
        <source> %</source>
        <translation> %</translation>
    </message>
    <message>
        <source>left</source>
        <translation>靠左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>靠右</translation>
    </message>
    <message>
        <source>&amp;People</source>
        <translation>人數(&amp;P)</translation>
    </message>
    <message>
        <source>Car &amp;share</source>
        <translation>有車比例(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Drive on the</source>
        <translation>行車方向(&amp;D)</translation>
    </message>
    <message>
        <source>Choose an OpenStreetMap extract</source>
        <translation>選擇 OpenStreetMap 擷取檔</translation>
    </message>
    <message>
        <source>To change that, see Kinds of place.</source>
        <translation>若要變更，請見「場所類型」。</translation>
    </message>
    <message>
        <source>Nobody has a car, since %1.</source>
        <translation>沒有人有車，因為%1。</translation>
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
        <translation>地圖預覽</translation>
    </message>
    <message>
        <source>The map appears here once it has been read.</source>
        <translation>地圖讀取完畢後會顯示在這裡。</translation>
    </message>
    <message>
        <source>The map covers this area. Drag out a part of it.</source>
        <translation>地圖涵蓋此區域。請拖曳框選其中一部分。</translation>
    </message>
</context>
<context>
    <name>workaday::OptionBars</name>
    <message>
        <source>%1, %2 away</source>
        <translation>%1，路程 %2</translation>
    </message>
    <message>
        <source>The options and their scores</source>
        <translation>各選項及其分數</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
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
        <translation>規則的選項</translation>
    </message>
    <message>
        <source>Restart with these</source>
        <translation>以這些值重新開始</translation>
    </message>
    <message>
        <source>The run began with other values, and what is over stays over.</source>
        <translation>模擬是以其他值開始的，已經發生的事不會改變。</translation>
    </message>
</context>
<context>
    <name>workaday::OverseerPanel</name>
    <message>
        <source>Activity</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>People</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>處理中…</translation>
    </message>
    <message>
        <source>Nobody lives here. Raise the number of people in Knobs.</source>
        <translation>這裡沒有居民。請在「旋鈕」中調高人數。</translation>
    </message>
    <message>
        <source>Nobody fits the search and the activity at this moment.</source>
        <translation>此刻沒有人符合搜尋條件與活動。</translation>
    </message>
    <message>
        <source>Search names, places and groups</source>
        <translation>搜尋姓名、場所與群組</translation>
    </message>
    <message>
        <source>Search names and places</source>
        <translation>搜尋姓名與場所</translation>
    </message>
    <message>
        <source>Any activity</source>
        <translation>所有活動</translation>
    </message>
    <message>
        <source>Show everyone</source>
        <translation>顯示所有人</translation>
    </message>
    <message>
        <source>Only the answers of %1</source>
        <translation>只顯示%1 的答案</translation>
    </message>
</context>
<context>
    <name>workaday::ParameterPicker</name>
    <message>
        <source>Search, such as “hunger growth”</source>
        <translation>搜尋，例如「hunger growth」</translation>
    </message>
    <message>
        <source>Search the parameters</source>
        <translation>搜尋參數</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>參數</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>鍵</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>目前值</translation>
    </message>
    <message>
        <source>No parameter has those words.</source>
        <translation>沒有參數含有這些字詞。</translation>
    </message>
</context>
<context>
    <name>workaday::ParameterRow</name>
    <message>
        <source>It has no choices.</source>
        <translation>它沒有可選值。</translation>
    </message>
    <message>
        <source>It has choices instead.</source>
        <translation>它改用可選值。</translation>
    </message>
    <message>
        <source>Empty land has no zones.</source>
        <translation>空地沒有分區。</translation>
    </message>
    <message>
        <source>The place offers this already.</source>
        <translation>此場所已提供這項活動。</translation>
    </message>
    <message>
        <source>It has no effect while “%1” is “%2”.</source>
        <translation>當「%1」為「%2」時沒有作用。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Reset %1</source>
        <translation>重設%1</translation>
    </message>
    <message>
        <source>⚠ Not changed: %1</source>
        <translation>⚠ 未變更：%1</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>restarts</source>
        <translation>會重新開始</translation>
    </message>
    <message>
        <source>Changing it starts a new run from day 1</source>
        <translation>變更此項會從第 1 天開始新的模擬</translation>
    </message>
    <message>
        <source>&lt;p&gt;Reset to %1&lt;/p&gt;</source>
        <translation>&lt;p&gt;重設為 %1&lt;/p&gt;</translation>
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
        <translation>駕駛人不住在這裡，只是路過這座城市。</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;b&gt;Through traffic&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%1, vehicle %2</source>
        <translation>&lt;big&gt;&lt;b&gt;過境車流&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%1，車輛 %2</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>left the city at %1</source>
        <translation>已於 %1 離開城市</translation>
    </message>
    <message>
        <source>waiting to come in</source>
        <translation>等待進城</translation>
    </message>
    <message>
        <source>not in the city at this moment</source>
        <translation>此刻不在城裡</translation>
    </message>
    <message>
        <source>Came along</source>
        <translation>駛入道路</translation>
    </message>
    <message>
        <source>Leaves by</source>
        <translation>離開道路</translation>
    </message>
</context>
<context>
    <name>workaday::PeopleModel</name>
    <message>
        <source>In no group</source>
        <translation>不屬於任何群組</translation>
    </message>
    <message>
        <source>%1, person %2</source>
        <translation>%1，居民 %2</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Doing</source>
        <translation>活動</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Happy</source>
        <translation>幸福度</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>群組</translation>
    </message>
    <message>
        <source>Happiness is %1; the chief cause is %2</source>
        <translation>幸福度為 %1；主因是%2</translation>
    </message>
    <message>
        <source>Happiness is %1; nothing weighs on them</source>
        <translation>幸福度為 %1；沒有煩心的事</translation>
    </message>
    <message>
        <source>%1 is %2; it is acted on past %3</source>
        <translation>%1 為 %2；超過 %3 就會採取行動</translation>
    </message>
</context>
<context>
    <name>workaday::PeoplePage</name>
    <message>
        <source>Those who changed the most</source>
        <translation>變化最大的人</translation>
    </message>
    <message>
        <source>What people are ranked by</source>
        <translation>排名依據</translation>
    </message>
    <message>
        <source>Which end of the ranking</source>
        <translation>排名的哪一端</translation>
    </message>
    <message>
        <source>Gained most</source>
        <translation>獲益最多</translation>
    </message>
    <message>
        <source>Lost most</source>
        <translation>損失最多</translation>
    </message>
    <message>
        <source>In the shown run. A gain is lower needs, or more time.</source>
        <translation>以顯示中的模擬為準。獲益是指需求較低或時間較多。</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小時</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>無人</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>居民</translation>
    </message>
    <message>
        <source>⚠ Not the same people</source>
        <translation>⚠ 居民並不相同</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>%1 has no such person</source>
        <translation>%1 中沒有這個人</translation>
    </message>
    <message>
        <source>Select someone to see their two days</source>
        <translation>選取一個人，查看其在兩次模擬中的一天</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>workaday::PerformancePanel</name>
    <message>
        <source>Where a frame&apos;s time goes</source>
        <translation>每個影格的耗時分布</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>完成的工作</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>記憶體</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>Replaying</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Placing people</source>
        <translation>放置居民</translation>
    </message>
    <message>
        <source>Finding paths</source>
        <translation>尋找路徑</translation>
    </message>
    <message>
        <source>City and light</source>
        <translation>城市與光線</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>繪製</translation>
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
        <translation>每影格 CPU 時間</translation>
    </message>
    <message>
        <source>Work</source>
        <translation>工作</translation>
    </message>
    <message>
        <source>Decisions/s</source>
        <translation>決策/秒</translation>
    </message>
    <message>
        <source>Routes/s</source>
        <translation>路線/秒</translation>
    </message>
    <message>
        <source>Paths drawn/s</source>
        <translation>繪製路徑/秒</translation>
    </message>
    <message>
        <source>Frames/s</source>
        <translation>影格/秒</translation>
    </message>
    <message>
        <source>Paths waiting</source>
        <translation>待處理路徑</translation>
    </message>
    <message>
        <source>People drawn</source>
        <translation>繪製人數</translation>
    </message>
    <message>
        <source>Engine threads</source>
        <translation>引擎執行緒</translation>
    </message>
    <message>
        <source>The record</source>
        <translation>紀錄</translation>
    </message>
    <message>
        <source>People&apos;s state</source>
        <translation>居民狀態</translation>
    </message>
    <message>
        <source>Routing labels</source>
        <translation>路線標籤</translation>
    </message>
    <message>
        <source>City meshes</source>
        <translation>城市網格模型</translation>
    </message>
    <message>
        <source>Indexes, Qt and the driver</source>
        <translation>索引、Qt 與驅動程式</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Also on disk</source>
        <translation>另存於磁碟</translation>
    </message>
    <message>
        <source>Memory in all</source>
        <translation>記憶體總計</translation>
    </message>
    <message>
        <source>Filling docks</source>
        <translation>填入面板</translation>
    </message>
</context>
<context>
    <name>workaday::PeriodBox</name>
    <message>
        <source>From</source>
        <translation>從</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>到</translation>
    </message>
    <message>
        <source>%1 day</source>
        <translation>%1（第幾天）</translation>
    </message>
    <message>
        <source>day </source>
        <translation>日序 </translation>
    </message>
    <message>
        <source>%1 time</source>
        <translation>%1（時間）</translation>
    </message>
</context>
<context>
    <name>workaday::PeriodPanel</name>
    <message>
        <source>Period</source>
        <translation>期間</translation>
    </message>
    <message>
        <source>The period ends at the present. Move the playhead further back for an earlier one.</source>
        <translation>期間結束於現在。若要查看更早的期間，請將播放頭再往回移。</translation>
    </message>
    <message>
        <source>24 hours</source>
        <translation>24 小時</translation>
    </message>
    <message>
        <source>3 days</source>
        <translation>3 天</translation>
    </message>
    <message>
        <source>7 days</source>
        <translation>7 天</translation>
    </message>
    <message>
        <source>Whole run</source>
        <translation>整個模擬</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 到%2</translation>
    </message>
    <message>
        <source>Working: %1 %</source>
        <translation>處理中：%1 %</translation>
    </message>
    <message>
        <source>Still %1 (working: %2 %)</source>
        <translation>仍為 %1（處理中：%2 %）</translation>
    </message>
</context>
<context>
    <name>workaday::PersonPage</name>
    <message>
        <source>%1: &lt;a href=&apos;%2&apos;&gt;%3&lt;/a&gt;</source>
        <translation>%1：&lt;a href=&apos;%2&apos;&gt;%3&lt;/a&gt;</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Three days</source>
        <translation>近三天</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>例行作息</translation>
    </message>
    <message>
        <source>Happiness</source>
        <translation>幸福度</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2, person %3</source>
        <translation>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2，居民 %3</translation>
    </message>
    <message>
        <source>No home: the city has none for them.</source>
        <translation>沒有住家：城裡沒有住家可給此人。</translation>
    </message>
    <message>
        <source>Reading the record…</source>
        <translation>正在讀取紀錄…</translation>
    </message>
</context>
<context>
    <name>workaday::PersonRows</name>
    <message>
        <source>At most %L1 rows can be copied. File ▸ Export writes them all.</source>
        <translation>最多只能複製 %L1 列。「檔案 ▸ 匯出」可寫出全部。</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全選(&amp;A)</translation>
    </message>
</context>
<context>
    <name>workaday::PictureExports</name>
    <message>
        <source>Save a picture of the view</source>
        <translation>儲存畫面圖片</translation>
    </message>
    <message>
        <source>view</source>
        <translation>畫面</translation>
    </message>
    <message>
        <source>Save a picture of the window</source>
        <translation>儲存視窗圖片</translation>
    </message>
    <message>
        <source>window</source>
        <translation>視窗</translation>
    </message>
    <message>
        <source>Save a picture of the cut-away</source>
        <translation>儲存剖面圖圖片</translation>
    </message>
    <message>
        <source>tower</source>
        <translation>大樓</translation>
    </message>
    <message>
        <source>Export the chart&apos;s data</source>
        <translation>匯出圖表資料</translation>
    </message>
    <message>
        <source>Save a picture of the chart</source>
        <translation>儲存圖表圖片</translation>
    </message>
    <message>
        <source>Saving the chart</source>
        <translation>正在儲存圖表</translation>
    </message>
    <message>
        <source>Wrote the chart to %1.</source>
        <translation>已將圖表寫入 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of the chart&apos;s data to %1.</source>
        <translation>
            <numerusform>已將 %Ln 列圖表資料寫入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Saving the picture</source>
        <translation>正在儲存圖片</translation>
    </message>
    <message>
        <source>Wrote a picture of %1 × %2 pixels to %3.</source>
        <translation>已將 %1 × %2 像素的圖片寫入 %3。</translation>
    </message>
</context>
<context>
    <name>workaday::PictureSizeDialog</name>
    <message>
        <source> pixels</source>
        <translation> 像素</translation>
    </message>
    <message>
        <source>From %1 to %2 pixels</source>
        <translation>%1 到 %2 像素</translation>
    </message>
    <message>
        <source>Picture of the view</source>
        <translation>畫面圖片</translation>
    </message>
    <message>
        <source>As on the screen, %1 × %2</source>
        <translation>與螢幕相同，%1 × %2</translation>
    </message>
    <message>
        <source>HD, %1 × %2</source>
        <translation>HD，%1 × %2</translation>
    </message>
    <message>
        <source>Full HD, %1 × %2</source>
        <translation>Full HD，%1 × %2</translation>
    </message>
    <message>
        <source>Quad HD, %1 × %2</source>
        <translation>Quad HD，%1 × %2</translation>
    </message>
    <message>
        <source>4K, %1 × %2</source>
        <translation>4K，%1 × %2</translation>
    </message>
    <message>
        <source>Another size</source>
        <translation>其他尺寸</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存新檔(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Size</source>
        <translation>尺寸(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>寬度(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height</source>
        <translation>高度(&amp;H)</translation>
    </message>
</context>
<context>
    <name>workaday::PlaceEditor</name>
    <message>
        <source> people</source>
        <translation> 人</translation>
    </message>
    <message>
        <source> spaces</source>
        <translation> 個車位</translation>
    </message>
    <message>
        <source> m</source>
        <translation> m</translation>
    </message>
    <message>
        <source>Change this place</source>
        <translation>變更此場所</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Opens at</source>
        <translation>開門時間</translation>
    </message>
    <message>
        <source>Closes at</source>
        <translation>關門時間</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>容量</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>開放時間</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>停車</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>that place is gone</source>
        <translation>該場所已不存在</translation>
    </message>
</context>
<context>
    <name>workaday::PlacePage</name>
    <message>
        <source>Places in this building</source>
        <translation>這棟建築物中的場所</translation>
    </message>
    <message>
        <source>People here</source>
        <translation>這裡的人</translation>
    </message>
    <message>
        <source>Nobody is here at this moment.</source>
        <translation>此刻這裡沒有人。</translation>
    </message>
    <message>
        <source>%1 of %2 in this building: %3 (%4)</source>
        <translation>本棟第 %1/%2 個：%3（%4）</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2</source>
        <translation>&lt;big&gt;&lt;b&gt;%1&lt;/b&gt;&lt;/big&gt; &amp;nbsp;%2</translation>
    </message>
    <message>
        <source>%L1 here, %L2 on the way.</source>
        <translation>%L1 人在場，%L2 人在途中。</translation>
    </message>
</context>
<context>
    <name>workaday::PlacesTable</name>
    <message>
        <source>Places</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Place (the first %L1)</source>
        <translation>場所（前 %L1 個）</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>Peak</source>
        <translation>尖峰</translation>
    </message>
    <message>
        <source>Patronage</source>
        <translation>來客數</translation>
    </message>
    <message>
        <source>Refusals</source>
        <translation>拒絕數</translation>
    </message>
    <message>
        <source>Takings</source>
        <translation>營收</translation>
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
        <translation>復原縮放(&amp;U)</translation>
    </message>
    <message>
        <source>%1 (zoomed)</source>
        <translation>%1（已縮放）</translation>
    </message>
</context>
<context>
    <name>workaday::PredicateList</name>
    <message>
        <source>Predicates</source>
        <translation>述詞</translation>
    </message>
    <message>
        <source>Predicate</source>
        <translation>述詞</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>列數</translation>
    </message>
    <message>
        <source>A tick</source>
        <translation>每週期</translation>
    </message>
    <message>
        <source>The rules&apos; own</source>
        <translation>規則自有</translation>
    </message>
    <message>
        <source>Asked of the city</source>
        <translation>向城市要求</translation>
    </message>
    <message>
        <source>Given by the city</source>
        <translation>由城市提供</translation>
    </message>
</context>
<context>
    <name>workaday::QueryPanel</name>
    <message>
        <source>Ask</source>
        <translation>提問</translation>
    </message>
    <message>
        <source>Clear the answers</source>
        <translation>清除答案</translation>
    </message>
    <message>
        <source>The answers as CSV…</source>
        <translation>答案（CSV）…</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Conditions, such as: at(P, Place), kind(Place, Kind)</source>
        <translation>條件，例如：at(P, Place), kind(Place, Kind)</translation>
    </message>
    <message>
        <source>Ask the moment at the playhead (Enter)</source>
        <translation>針對播放頭所在的時刻提問（Enter）</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Drop the answers, and show everyone again</source>
        <translation>清除答案，重新顯示所有人</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Examples, and your earlier questions</source>
        <translation>範例與您先前的問題</translation>
    </message>
    <message>
        <source>Example questions</source>
        <translation>範例問題</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Nothing fits the question at that moment.</source>
        <translation>該時刻沒有符合問題的結果。</translation>
    </message>
    <message>
        <source>Quest&amp;ions</source>
        <translation>問題(&amp;I)</translation>
    </message>
    <message>
        <source>Ask again</source>
        <translation>再問一次</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>處理中…</translation>
    </message>
    <message>
        <source>Pick an example, or write your own.</source>
        <translation>挑選範例，或自行撰寫。</translation>
    </message>
    <message>
        <source>Asked at %1. The playhead has moved.</source>
        <translation>提問時刻：%1。播放頭已移動。</translation>
    </message>
    <message>
        <source>Asked at %1.</source>
        <translation>提問時刻：%1。</translation>
    </message>
    <message>
        <source>Write a question first, or pick an example.</source>
        <translation>請先寫下問題，或挑選範例。</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>範例</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>先前的問題</translation>
    </message>
</context>
<context>
    <name>workaday::ReportList</name>
    <message>
        <source>The import&apos;s report</source>
        <translation>匯入報告</translation>
    </message>
    <message>
        <source>Once a map is read, this says what was made of it.</source>
        <translation>讀入地圖後，這裡會列出匯入的結果。</translation>
    </message>
</context>
<context>
    <name>workaday::ResponsePlot</name>
    <message>
        <source>The curve</source>
        <translation>曲線</translation>
    </message>
    <message>
        <source>Drag to shift the curve</source>
        <translation>拖曳以平移曲線</translation>
    </message>
    <message>
        <source>%L1 h</source>
        <translation>%L1 小時</translation>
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
        <translation>擬合變更的內容</translation>
    </message>
    <message>
        <source>&amp;Apply the fit</source>
        <translation>套用擬合結果(&amp;A)</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Make these changes in the scenario, as one step that can be undone</source>
        <translation>將這些變更套用到情境，可一步復原</translation>
    </message>
    <message>
        <source>The error falls from %1 to %2 points.</source>
        <translation>誤差從 %1 降到 %2 個百分點。</translation>
    </message>
    <message>
        <source>Nothing better was found. The error goes from %1 to %2 points.</source>
        <translation>沒有找到更好的結果。誤差從 %1 變為 %2 個百分點。</translation>
    </message>
    <message>
        <source>Nothing better was found. The error stays at %1 points.</source>
        <translation>沒有找到更好的結果。誤差維持在 %1 個百分點。</translation>
    </message>
    <message>
        <source>That is the mean gap to the target in percentage points, on %L1 seeds that the search never saw.</source>
        <translation>這是與目標的平均差距（百分點），以搜尋時未用過的 %L1 個種子測得。</translation>
    </message>
    <message>
        <source>Try more rounds, more free parameters or wider bounds.</source>
        <translation>請試著增加回合數、增加可調參數，或放寬界限。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>搜尋中…</translation>
    </message>
    <message>
        <source>“Finish now” keeps the best so far. The scenario stays as it is until you apply the result.</source>
        <translation>「立即完成」會保留目前的最佳結果。在您套用結果之前，情境維持不變。</translation>
    </message>
    <message>
        <source>No fit yet</source>
        <translation>尚未擬合</translation>
    </message>
    <message>
        <source>After a fit, this shows the error before and after, and what would change.</source>
        <translation>擬合後，這裡會顯示前後的誤差，以及將會變更的內容。</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>變更項目</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之後</translation>
    </message>
    <message>
        <source>This was fitted to an earlier target.</source>
        <translation>這是依先前的目標擬合的。</translation>
    </message>
    <message>
        <source>The scenario has been edited since, so its error may differ.</source>
        <translation>情境後來經過編輯，誤差可能有所不同。</translation>
    </message>
    <message>
        <source>Applied. Undo takes it back.</source>
        <translation>已套用。可用「復原」撤回。</translation>
    </message>
    <message>
        <source>This restarts the run.</source>
        <translation>這會讓模擬重新開始。</translation>
    </message>
    <message>
        <source>It no longer fits the scenario: %1</source>
        <translation>已不適用於此情境：%1</translation>
    </message>
    <message>
        <source>applying the fit</source>
        <translation>套用擬合結果</translation>
    </message>
</context>
<context>
    <name>workaday::ResultsModel</name>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均</translation>
    </message>
    <message>
        <source>95 % interval</source>
        <translation>95 % 信賴區間</translation>
    </message>
    <message>
        <source>Of the mean, by Student&apos;s t</source>
        <translation>平均值的信賴區間，依學生 t 分布</translation>
    </message>
    <message>
        <source>Against the first</source>
        <translation>與第一組相比</translation>
    </message>
    <message>
        <source>The difference from the first combination, seed by seed, with its 95 % margin</source>
        <translation>逐一種子與第一種組合相比的差，附 95 % 誤差範圍</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>模擬次數</translation>
    </message>
    <message>
        <source>The repeats that have given the figure</source>
        <translation>得出此指標的重複次數</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>種子</translation>
    </message>
    <message>
        <source>The same seeds serve every combination</source>
        <translation>每種組合都使用相同的種子</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>指標</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>雜湊值</translation>
    </message>
    <message>
        <source>Of all the run&apos;s events; equal runs have equal hashes</source>
        <translation>由模擬的所有事件算出；相同的模擬有相同的雜湊值</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>錯誤</translation>
    </message>
    <message>
        <source>Why a run has failed</source>
        <translation>模擬失敗的原因</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失敗</translation>
    </message>
</context>
<context>
    <name>workaday::ResultsPane</name>
    <message>
        <source>Rows of the table</source>
        <translation>表格的列</translation>
    </message>
    <message>
        <source>By combination</source>
        <translation>依組合</translation>
    </message>
    <message>
        <source>By run</source>
        <translation>依模擬</translation>
    </message>
    <message>
        <source>No run has given its figures yet.</source>
        <translation>還沒有任何模擬得出指標。</translation>
    </message>
</context>
<context>
    <name>workaday::ResultsTable</name>
    <message>
        <source>Results</source>
        <translation>結果</translation>
    </message>
</context>
<context>
    <name>workaday::RoadLayer</name>
    <message>
        <source>Lane, with its direction</source>
        <translation>車道及其方向</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>轉向</translation>
    </message>
    <message>
        <source>Give way</source>
        <translation>讓路</translation>
    </message>
    <message>
        <source>Stop line at signals</source>
        <translation>號誌停止線</translation>
    </message>
    <message>
        <source>Zebra crossing</source>
        <translation>斑馬線</translation>
    </message>
    <message>
        <source>Unmarked crossing</source>
        <translation>無標線穿越道</translation>
    </message>
    <message>
        <source>Closed lane</source>
        <translation>封閉的車道</translation>
    </message>
</context>
<context>
    <name>workaday::RowsPane</name>
    <message>
        <source>Filter</source>
        <translation>篩選</translation>
    </message>
    <message>
        <source>Filter the rows</source>
        <translation>篩選資料列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>資料列</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1/%L2</translation>
    </message>
    <message>
        <source>No row has those words.</source>
        <translation>沒有任何列含有這些字詞。</translation>
    </message>
</context>
<context>
    <name>workaday::RuleDraft</name>
    <message>
        <source>the playhead went back while the rules were tried</source>
        <translation>試跑規則期間，播放頭往回移動了</translation>
    </message>
    <message>
        <source>apply them again</source>
        <translation>請再套用一次</translation>
    </message>
    <message>
        <source>these are the rules at this moment already</source>
        <translation>此刻的規則已經是這些</translation>
    </message>
    <message>
        <source>press Live to apply them at the present</source>
        <translation>請按「即時」，在現在套用</translation>
    </message>
</context>
<context>
    <name>workaday::RuleGraph</name>
    <message>
        <source>is read by</source>
        <translation>被讀取</translation>
    </message>
    <message>
        <source>under not</source>
        <translation>在 not 之下</translation>
    </message>
    <message>
        <source>next tick</source>
        <translation>下個週期</translation>
    </message>
    <message>
        <source>The dependency graph</source>
        <translation>相依關係圖</translation>
    </message>
    <message>
        <source>This city has no rules at this moment. Write some in Rules, and apply them.</source>
        <translation>這座城市此刻沒有規則。請在「規則」中撰寫並套用。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s)</source>
        <translation>
            <numerusform>%Ln 列</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::RuleRowsModel</name>
    <message>
        <source>It holds.</source>
        <translation>成立。</translation>
    </message>
    <message>
        <source>%1, person %2</source>
        <translation>%1，居民 %2</translation>
    </message>
    <message>
        <source>%1, place %2</source>
        <translation>%1，場所 %2</translation>
    </message>
    <message>
        <source>%1: %2, key</source>
        <translation>%1：%2，鍵</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>workaday::RuleTablesPanel</name>
    <message>
        <source>The rules&apos; table as CSV…</source>
        <translation>規則的資料表（CSV）…</translation>
    </message>
    <message>
        <source>How the predicates are shown</source>
        <translation>述詞的顯示方式</translation>
    </message>
    <message>
        <source>List</source>
        <translation>清單</translation>
    </message>
    <message>
        <source>Graph</source>
        <translation>關係圖</translation>
    </message>
    <message>
        <source>It has no rows at this tick.</source>
        <translation>此週期沒有任何列。</translation>
    </message>
    <message>
        <source>−</source>
        <translation>−</translation>
    </message>
    <message>
        <source>Zoom out of the graph</source>
        <translation>縮小關係圖</translation>
    </message>
    <message>
        <source>+</source>
        <translation>+</translation>
    </message>
    <message>
        <source>Zoom in to the graph</source>
        <translation>放大關係圖</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>全圖</translation>
    </message>
    <message>
        <source>Fit the whole graph</source>
        <translation>顯示整張關係圖</translation>
    </message>
    <message>
        <source>Dependency &amp;graph</source>
        <translation>相依關係圖(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Show the graph</source>
        <translation>顯示關係圖(&amp;S)</translation>
    </message>
    <message>
        <source>Working out the tables: %1 %</source>
        <translation>正在計算資料表：%1 %</translation>
    </message>
    <message>
        <source>%1 · %2 a tick</source>
        <translation>%1 · 每週期 %2</translation>
    </message>
    <message numerus="yes">
        <source>Times are means over the last %Ln tick(s).</source>
        <translation>
            <numerusform>時間為最近 %Ln 個週期的平均值。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>workaday::RulesMenu</name>
    <message>
        <source>Ru&amp;les</source>
        <translation>規則(&amp;L)</translation>
    </message>
    <message>
        <source>Ask a &amp;question…</source>
        <translation>提問(&amp;Q)…</translation>
    </message>
    <message>
        <source>The &amp;language</source>
        <translation>規則語言(&amp;L)</translation>
    </message>
</context>
<context>
    <name>workaday::RulesPanel</name>
    <message>
        <source>&amp;Apply the rules</source>
        <translation>套用規則(&amp;A)</translation>
    </message>
    <message>
        <source>Ca&amp;ncel the trial</source>
        <translation>取消試跑(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Revert to the running rules</source>
        <translation>回復為執行中的規則(&amp;R)</translation>
    </message>
    <message>
        <source>Go &amp;to the fault</source>
        <translation>前往錯誤處(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Find in the rules</source>
        <translation>在規則中尋找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Complete the word</source>
        <translation>自動完成(&amp;C)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Write rules here. Ctrl+Space lists the words.</source>
        <translation>在這裡撰寫規則。按 Ctrl+Space 可列出可用的字詞。</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>Try the rules, and if they work, put them into the running city (Ctrl+Enter)</source>
        <translation>試跑規則，若沒有問題就套用到運作中的城市（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Click to go there (F8)</source>
        <translation>按一下即可前往（F8）</translation>
    </message>
    <message>
        <source>Rules run once a second, beside people&apos;s own heads. They can send people places, change their needs, make them speak, and count. Write some above and apply them, or start from one of these:</source>
        <translation>規則每秒執行一次，與人們自己的決策模式並行。它們可以派人前往場所、改變需求、讓人說話，以及計分。請在上方撰寫並套用，或從下列範本開始：</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>從範本開始(&amp;S)</translation>
    </message>
    <message>
        <source>This city has no public place to hold that. Build one first.</source>
        <translation>這座城市沒有可舉辦的公共場所。請先建造一個。</translation>
    </message>
    <message>
        <source>The rules have stopped</source>
        <translation>規則已停止</translation>
    </message>
    <message>
        <source>People wait for rules, and there are none</source>
        <translation>人們在等規則指示，但目前沒有規則</translation>
    </message>
    <message>
        <source>⚠ The running rules have stopped, and the city goes on without them until you apply others.</source>
        <translation>⚠ 執行中的規則已停止，在您套用其他規則之前，城市會在沒有規則的情況下繼續。</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Trying the rules on a copy of the city…</source>
        <translation>正在城市的複本上試跑規則…</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>These rules are running</source>
        <translation>這些規則正在執行</translation>
    </message>
    <message>
        <source>This city has no rules</source>
        <translation>這座城市沒有規則</translation>
    </message>
    <message>
        <source>Not applied. The running rules have changed meanwhile</source>
        <translation>未套用。執行中的規則在此期間已變更</translation>
    </message>
    <message>
        <source>Not applied. The city goes on as it was</source>
        <translation>未套用。城市照常運作</translation>
    </message>
    <message>
        <source>Not applied yet. Applying here starts a branch</source>
        <translation>尚未套用。在此套用會建立分支</translation>
    </message>
    <message>
        <source>Not applied yet</source>
        <translation>尚未套用</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 欄：%3</translation>
    </message>
    <message>
        <source>Not possible: %1</source>
        <translation>無法執行：%1</translation>
    </message>
    <message>
        <source>Hint: %1</source>
        <translation>提示：%1</translation>
    </message>
</context>
<context>
    <name>workaday::RunActions</name>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>播放或暫停</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>後退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Go back ten minutes</source>
        <translation>後退十分鐘</translation>
    </message>
    <message>
        <source>Step f&amp;orward</source>
        <translation>前進一步(&amp;O)</translation>
    </message>
    <message>
        <source>Go on ten minutes</source>
        <translation>前進十分鐘</translation>
    </message>
    <message>
        <source>&amp;Slower</source>
        <translation>減速(&amp;S)</translation>
    </message>
    <message>
        <source>Slow the clock</source>
        <translation>放慢時鐘</translation>
    </message>
    <message>
        <source>&amp;Faster</source>
        <translation>加速(&amp;F)</translation>
    </message>
    <message>
        <source>Speed the clock</source>
        <translation>加快時鐘</translation>
    </message>
    <message>
        <source>&amp;Live</source>
        <translation>即時(&amp;L)</translation>
    </message>
    <message>
        <source>Return to the present</source>
        <translation>回到現在</translation>
    </message>
    <message>
        <source>&amp;Restart</source>
        <translation>重新開始(&amp;R)</translation>
    </message>
    <message>
        <source>Start again from day 1 with these knobs</source>
        <translation>以目前的旋鈕設定，從第 1 天重新開始</translation>
    </message>
    <message>
        <source>&amp;Follow someone</source>
        <translation>跟隨某人(&amp;F)</translation>
    </message>
    <message>
        <source>Walk with someone in the street</source>
        <translation>跟著某個人走在街上</translation>
    </message>
    <message>
        <source>&amp;Stop following</source>
        <translation>停止跟隨(&amp;S)</translation>
    </message>
    <message>
        <source>Bring the camera back</source>
        <translation>讓鏡頭返回</translation>
    </message>
    <message>
        <source>Go to their previous decision</source>
        <translation>前往此人的上一個決策</translation>
    </message>
    <message>
        <source>&amp;Next decision</source>
        <translation>下一個決策(&amp;N)</translation>
    </message>
    <message>
        <source>Go to their next decision</source>
        <translation>前往此人的下一個決策</translation>
    </message>
    <message>
        <source>Pre&amp;vious change of plan</source>
        <translation>上一次改變計畫(&amp;V)</translation>
    </message>
    <message>
        <source>Go back to when they last changed their plan</source>
        <translation>回到此人上一次改變計畫的時刻</translation>
    </message>
    <message>
        <source>Ne&amp;xt change of plan</source>
        <translation>下一次改變計畫(&amp;X)</translation>
    </message>
    <message>
        <source>Go on to when they next change their plan</source>
        <translation>前往此人下一次改變計畫的時刻</translation>
    </message>
    <message>
        <source>Branc&amp;h from here</source>
        <translation>從此處建立分支(&amp;H)</translation>
    </message>
    <message>
        <source>Keep this run, and start another future at the playhead</source>
        <translation>保留此模擬，並從播放頭開始另一個未來</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暫停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Select nothing</source>
        <translation>取消選取(&amp;S)</translation>
    </message>
    <message>
        <source>Prev&amp;ious decision</source>
        <translation>上一個決策(&amp;I)</translation>
    </message>
</context>
<context>
    <name>workaday::RunFiles</name>
    <message>
        <source>Save the run</source>
        <translation>儲存模擬</translation>
    </message>
    <message>
        <source>run</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>Saving the run</source>
        <translation>正在儲存模擬</translation>
    </message>
    <message>
        <source>Saved the run from %1 to %2 as %3.</source>
        <translation>已將%1 到%2 的模擬儲存為 %3。</translation>
    </message>
    <message>
        <source>The window already holds %1 runs, which is the most.</source>
        <translation>視窗中已有 %1 個模擬，已達上限。</translation>
    </message>
    <message>
        <source>Delete one first.</source>
        <translation>請先刪除一個。</translation>
    </message>
    <message>
        <source>Add a saved run</source>
        <translation>加入已儲存的模擬</translation>
    </message>
    <message>
        <source>Saved runs (*.workaday);;All files (*)</source>
        <translation>已儲存的模擬 (*.workaday);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>%1 holds the run from %2 to %3.</source>
        <translation>%1 存有%2 到%3 的模擬。</translation>
    </message>
    <message>
        <source>Opening the run</source>
        <translation>正在開啟模擬</translation>
    </message>
    <message>
        <source>The run cannot be opened.</source>
        <translation>無法開啟模擬。</translation>
    </message>
    <message>
        <source>The run is not whole.</source>
        <translation>模擬不完整。</translation>
    </message>
    <message>
        <source>The run cannot be saved.</source>
        <translation>無法儲存模擬。</translation>
    </message>
</context>
<context>
    <name>workaday::RunList</name>
    <message>
        <source>branching</source>
        <translation>建立分支</translation>
    </message>
    <message>
        <source>showing %1</source>
        <translation>顯示 %1</translation>
    </message>
    <message>
        <source>adding %1</source>
        <translation>加入 %1</translation>
    </message>
    <message>
        <source>renaming %1</source>
        <translation>重新命名 %1</translation>
    </message>
    <message>
        <source>deleting %1</source>
        <translation>刪除 %1</translation>
    </message>
</context>
<context>
    <name>workaday::RunsPanel</name>
    <message>
        <source>&amp;Show</source>
        <translation>顯示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>比較(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重新命名(&amp;R)…</translation>
    </message>
    <message>
        <source>Watch and edit this run</source>
        <translation>觀看並編輯此模擬</translation>
    </message>
    <message>
        <source>Compare the shown run with this one</source>
        <translation>將顯示中的模擬與此模擬比較</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>模擬</translation>
    </message>
    <message>
        <source>Rena&amp;me this run…</source>
        <translation>重新命名此模擬(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Delete this run</source>
        <translation>刪除此模擬(&amp;D)</translation>
    </message>
    <message>
        <source>%1 (shown)</source>
        <translation>%1（顯示中）</translation>
    </message>
    <message>
        <source>%1 (compared)</source>
        <translation>%1（比較中）</translation>
    </message>
    <message>
        <source>  off %1</source>
        <translation>  分支自 %1</translation>
    </message>
    <message>
        <source>  at %1</source>
        <translation>  於%1</translation>
    </message>
    <message>
        <source>  up to %1</source>
        <translation>  到%1 為止</translation>
    </message>
    <message>
        <source>Rename the run</source>
        <translation>重新命名模擬</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名稱(&amp;N)</translation>
    </message>
</context>
<context>
    <name>workaday::ScenarioFile</name>
    <message>
        <source>moving the tables</source>
        <translation>移動資料表</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>workaday::ScenarioPanel</name>
    <message>
        <source>Changed</source>
        <translation>已變更</translation>
    </message>
    <message>
        <source>Search parameters</source>
        <translation>搜尋參數</translation>
    </message>
    <message>
        <source>Show only what differs from the town</source>
        <translation>只顯示與小鎮不同的項目</translation>
    </message>
    <message>
        <source>Show only the values that keep the model from working</source>
        <translation>只顯示使模型無法運作的值</translation>
    </message>
    <message>
        <source>No parameter fits.</source>
        <translation>沒有符合的參數。</translation>
    </message>
    <message>
        <source>Duplicate, rename or delete %1</source>
        <translation>複製、重新命名或刪除 %1</translation>
    </message>
    <message>
        <source>No warnings</source>
        <translation>沒有警告</translation>
    </message>
    <message>
        <source>⚠ Warnings: %L1</source>
        <translation>⚠ 警告：%L1</translation>
    </message>
    <message>
        <source>Click or tab into a field to read what it means. A name in bold marks a value that differs from the default.</source>
        <translation>按一下欄位或用 Tab 鍵移入，即可閱讀說明。名稱為粗體表示其值與預設值不同。</translation>
    </message>
</context>
<context>
    <name>workaday::ScheduleEditor</name>
    <message>
        <source>Day shown</source>
        <translation>顯示的日子</translation>
    </message>
    <message>
        <source>Nobody follows it yet. Under People, or in a group, set Head to “routine” and choose it as the Schedule.</source>
        <translation>還沒有人遵循它。請在「居民」或某個群組中，將「決策模式」設為「例行」，並選它作為「日程」。</translation>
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
        <translation>以及另外 %L1 人</translation>
    </message>
</context>
<context>
    <name>workaday::ScoreboardPanel</name>
    <message>
        <source>The total of each tally</source>
        <translation>各項計分的總計</translation>
    </message>
    <message>
        <source>Who has scored the most</source>
        <translation>得分最高的人</translation>
    </message>
    <message>
        <source>Nothing is counted in this run. Rules with “tally” fill the scoreboard, as in the example “egg-hunt”.</source>
        <translation>此模擬沒有任何計分。含「tally」的規則會填入計分板，如範例「egg-hunt」。</translation>
    </message>
</context>
<context>
    <name>workaday::ScriptEditor</name>
    <message>
        <source>Add a step</source>
        <translation>新增步驟</translation>
    </message>
    <message>
        <source>Add a step after the marked one</source>
        <translation>在標記的步驟之後新增步驟</translation>
    </message>
    <message>
        <source>Move the marked step up</source>
        <translation>將標記的步驟上移</translation>
    </message>
    <message>
        <source>Move the marked step down</source>
        <translation>將標記的步驟下移</translation>
    </message>
    <message>
        <source>Remove the marked step</source>
        <translation>移除標記的步驟</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>套用</translation>
    </message>
    <message>
        <source>Discard the draft</source>
        <translation>捨棄草稿</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>⚠ This draft would work now, but is not applied yet.</source>
        <translation>⚠ 此草稿現在可以運作，但尚未套用。</translation>
    </message>
    <message>
        <source>⚠ Not applied yet: %1</source>
        <translation>⚠ 尚未套用：%1</translation>
    </message>
    <message>
        <source>⚠ Not changed: %1</source>
        <translation>⚠ 未變更：%1</translation>
    </message>
</context>
<context>
    <name>workaday::SectionFold</name>
    <message>
        <source>Open it to read the warning</source>
        <translation>展開以閱讀警告</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>權重</translation>
    </message>
    <message>
        <source>Empty land has no zones until you paint them in the Edit workspace.</source>
        <translation>空地沒有分區，除非您在「編輯」工作區劃設。</translation>
    </message>
    <message>
        <source>%1 %2 %</source>
        <translation>%1 %2 %</translation>
    </message>
    <message>
        <source>Its blocks stay meadows.</source>
        <translation>這些街區會維持草地。</translation>
    </message>
</context>
<context>
    <name>workaday::SetTabs</name>
    <message>
        <source>Which charts are shown</source>
        <translation>要顯示的圖表</translation>
    </message>
    <message>
        <source>Tallies</source>
        <translation>計分</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>Trips</source>
        <translation>旅次</translation>
    </message>
    <message>
        <source>Crowds</source>
        <translation>人潮</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>需求</translation>
    </message>
</context>
<context>
    <name>workaday::ShortcutList</name>
    <message>
        <source>Camera</source>
        <translation>鏡頭</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>滑鼠</translation>
    </message>
    <message>
        <source>Touchpad</source>
        <translation>觸控板</translation>
    </message>
    <message>
        <source>Keys, in the view</source>
        <translation>按鍵（在畫面中）</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>環繞</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>拖曳</translation>
    </message>
    <message>
        <source>Shift and two fingers</source>
        <translation>Shift 加雙指</translation>
    </message>
    <message>
        <source>Shift and arrows</source>
        <translation>Shift 加方向鍵</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Right drag, or Shift and drag</source>
        <translation>右鍵拖曳，或 Shift 加拖曳</translation>
    </message>
    <message>
        <source>Two fingers</source>
        <translation>雙指</translation>
    </message>
    <message>
        <source>Arrows, or W A S D</source>
        <translation>方向鍵，或 W A S D</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>縮放</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>滾輪</translation>
    </message>
    <message>
        <source>Pinch, or Ctrl and two fingers</source>
        <translation>捏合，或 Ctrl 加雙指</translation>
    </message>
    <message>
        <source>+ and −</source>
        <translation>+ 與 −</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟隨</translation>
    </message>
    <message>
        <source>Click a person</source>
        <translation>按一下某人</translation>
    </message>
    <message>
        <source>Tap a person</source>
        <translation>輕觸某人</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Click elsewhere</source>
        <translation>按一下別處</translation>
    </message>
    <message>
        <source>Tap elsewhere</source>
        <translation>輕觸別處</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
    <message>
        <source>In the timeline</source>
        <translation>在時間軸中</translation>
    </message>
    <message>
        <source>Move by a minute</source>
        <translation>移動一分鐘</translation>
    </message>
    <message>
        <source>Left, Right</source>
        <translation>左、右方向鍵</translation>
    </message>
    <message>
        <source>Move by an hour</source>
        <translation>移動一小時</translation>
    </message>
    <message>
        <source>Page Up, Page Down</source>
        <translation>Page Up、Page Down</translation>
    </message>
    <message>
        <source>Go to either end</source>
        <translation>移到頭尾</translation>
    </message>
    <message>
        <source>Home, End</source>
        <translation>Home、End</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>Workaday shortcuts</source>
        <translation>Workaday 快速鍵</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快速鍵</translation>
    </message>
    <message>
        <source>In the docks</source>
        <translation>在面板中</translation>
    </message>
    <message>
        <source>Use a tool</source>
        <translation>使用工具</translation>
    </message>
    <message>
        <source>Click or drag</source>
        <translation>點擊或拖曳</translation>
    </message>
    <message>
        <source>Tap or drag</source>
        <translation>輕觸或拖曳</translation>
    </message>
    <message>
        <source>Enter; Shift+Enter begins a drag</source>
        <translation>Enter；Shift+Enter 開始拖曳</translation>
    </message>
</context>
<context>
    <name>workaday::StatusBar</name>
    <message>
        <source>Frame: timed in play</source>
        <translation>影格：播放時計時</translation>
    </message>
    <message>
        <source>Frame: %L1 ms of CPU</source>
        <translation>影格：CPU %L1 ms</translation>
    </message>
    <message>
        <source>They are kept, but have no effect on this city. Click to see why.</source>
        <translation>它們會保留，但對這座城市沒有作用。按一下可查看原因。</translation>
    </message>
    <message>
        <source>Click to go to the rules.</source>
        <translation>按一下即可前往規則。</translation>
    </message>
    <message>
        <source>%1 was not changed: %2</source>
        <translation>%1 未變更：%2</translation>
    </message>
    <message>
        <source>This is now %1. The run that it left is kept; Compare shows both.</source>
        <translation>目前是「%1」。原本的模擬已保留；「比較」會同時顯示兩者。</translation>
    </message>
    <message>
        <source>Edits that do not fit: %L1</source>
        <translation>不適用的編輯：%L1</translation>
    </message>
    <message>
        <source>Building the city…</source>
        <translation>正在建造城市…</translation>
    </message>
    <message>
        <source>Building was cancelled, and the city shown is the former one. Restart builds the new one; Undo, the old.</source>
        <translation>已取消建造，目前顯示的是先前的城市。「重新開始」會建造新城市；「復原」則回到舊城市。</translation>
    </message>
    <message>
        <source>The run has stopped. Restart it, or turn a knob.</source>
        <translation>模擬已停止。請重新開始，或調整旋鈕。</translation>
    </message>
    <message>
        <source>Reading the record at %1…</source>
        <translation>正在讀取%1 的紀錄…</translation>
    </message>
    <message>
        <source>Running to %1: now at %2. Play to stop here.</source>
        <translation>正在模擬到%1：目前在%2。按播放即可停在這裡。</translation>
    </message>
    <message>
        <source>%1, and %2 on disk</source>
        <translation>%1，另有 %2 在磁碟上</translation>
    </message>
    <message>
        <source>Replay  ·  The forms show the latest values, and some were different at this moment</source>
        <translation>重播  ·  表單顯示的是最新的值，其中有些與此刻不同</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重播</translation>
    </message>
    <message>
        <source>Live</source>
        <translation>即時</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>%1, reaching %2</source>
        <translation>%1，達到 %2</translation>
    </message>
    <message>
        <source>%1, reaching only %2 of %3</source>
        <translation>%1，只達到 %2（設定為 %3）</translation>
    </message>
    <message>
        <source>%1  ·  The record holds %L2 events since %3, in %4</source>
        <translation>%1  ·  紀錄存有%3 以來的 %L2 個事件，占用 %4</translation>
    </message>
    <message>
        <source>The processor time of a frame: simulating, the docks and issuing draw commands</source>
        <translation>每個影格的處理器時間：模擬、面板與發出繪圖指令</translation>
    </message>
</context>
<context>
    <name>workaday::StepRow</name>
    <message>
        <source>min</source>
        <translation>分鐘</translation>
    </message>
    <message>
        <source>Step %1: action</source>
        <translation>步驟 %1：動作</translation>
    </message>
    <message>
        <source>Step %1: what or where</source>
        <translation>步驟 %1：內容或地點</translation>
    </message>
    <message>
        <source>Step %1: least minutes</source>
        <translation>步驟 %1：最少分鐘數</translation>
    </message>
    <message>
        <source>Step %1: most minutes</source>
        <translation>步驟 %1：最多分鐘數</translation>
    </message>
    <message>
        <source>Step %1: amount</source>
        <translation>步驟 %1：金額</translation>
    </message>
    <message>
        <source>Step %1: state a time or an amount</source>
        <translation>步驟 %1：指定時間或金額</translation>
    </message>
    <message>
        <source>remember</source>
        <translation>記下</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>受理</translation>
    </message>
    <message>
        <source>reserve</source>
        <translation>訂位</translation>
    </message>
    <message>
        <source>go</source>
        <translation>前往</translation>
    </message>
    <message>
        <source>queue</source>
        <translation>排隊</translation>
    </message>
    <message>
        <source>sit</source>
        <translation>入座</translation>
    </message>
    <message>
        <source>do</source>
        <translation>進行</translation>
    </message>
    <message>
        <source>pay</source>
        <translation>付款</translation>
    </message>
    <message>
        <source>mend</source>
        <translation>維修</translation>
    </message>
    <message>
        <source>leave</source>
        <translation>出城</translation>
    </message>
    <message>
        <source>run</source>
        <translation>執行</translation>
    </message>
    <message>
        <source>repeat</source>
        <translation>重複</translation>
    </message>
    <message>
        <source>pick</source>
        <translation>挑選</translation>
    </message>
    <message>
        <source>Chooses an open place for the activity, and keeps it as the target.</source>
        <translation>為活動選擇一個開放的場所，並記為目標。</translation>
    </message>
    <message>
        <source>Waits for a repair request, and keeps its place as the target.</source>
        <translation>等待報修，並將報修的場所記為目標。</translation>
    </message>
    <message>
        <source>Has a seat kept at the place that the next step goes to, if it can.</source>
        <translation>若可以，在下一步要前往的場所保留座位。</translation>
    </message>
    <message>
        <source>Goes home, to their job, or to the target.</source>
        <translation>前往住家、工作地點或目標。</translation>
    </message>
    <message>
        <source>Waits in line if the place is full, instead of being turned away.</source>
        <translation>場所客滿時排隊等候，而不是被拒於門外。</translation>
    </message>
    <message>
        <source>Takes a seat, for the “do” after it or else for what the place offers.</source>
        <translation>入座，以便執行後面的「進行」，否則就做場所提供的活動。</translation>
    </message>
    <message>
        <source>Does it where they are. With no set time, until they are served or the entry is over.</source>
        <translation>在所在位置進行。若未指定時間，就持續到服務完畢或項目結束。</translation>
    </message>
    <message>
        <source>Pays the place where they are: its price, or a set amount.</source>
        <translation>付款給所在的場所：依其價格或指定金額。</translation>
    </message>
    <message>
        <source>Takes all wear off the place where they are.</source>
        <translation>消除所在場所的所有耗損。</translation>
    </message>
    <message>
        <source>Leaves the city through a gate, for a set time or until the entry is over.</source>
        <translation>經由門戶出城，持續指定的時間或直到項目結束。</translation>
    </message>
    <message>
        <source>Follows another script, and then goes on with this one.</source>
        <translation>執行另一個腳本，再繼續此腳本。</translation>
    </message>
    <message>
        <source>Picks any place of that kind by chance, and keeps it as the target.</source>
        <translation>隨機挑選該類型的任一場所，並記為目標。</translation>
    </message>
    <message>
        <source>Goes back to the first step.</source>
        <translation>回到第一個步驟。</translation>
    </message>
    <message>
        <source>home</source>
        <translation>住家</translation>
    </message>
    <message>
        <source>to their job</source>
        <translation>工作地點</translation>
    </message>
    <message>
        <source>to the target</source>
        <translation>目標</translation>
    </message>
    <message>
        <source>(as offered)</source>
        <translation>（依場所提供）</translation>
    </message>
    <message>
        <source>a set amount</source>
        <translation>指定金額</translation>
    </message>
    <message>
        <source>for</source>
        <translation>持續</translation>
    </message>
    <message>
        <source>for a set time</source>
        <translation>指定時間</translation>
    </message>
</context>
<context>
    <name>workaday::StreetFigures</name>
    <message>
        <source>Vehicles east</source>
        <translation>往東車輛</translation>
    </message>
    <message>
        <source>Vehicles west</source>
        <translation>往西車輛</translation>
    </message>
    <message>
        <source>Vehicles north</source>
        <translation>往北車輛</translation>
    </message>
    <message>
        <source>Vehicles south</source>
        <translation>往南車輛</translation>
    </message>
    <message>
        <source>The street&apos;s traffic</source>
        <translation>街道的交通量</translation>
    </message>
    <message>
        <source>No street is selected</source>
        <translation>未選取街道</translation>
    </message>
    <message>
        <source>Click one in the view to see its estimate beside the traffic that was counted.</source>
        <translation>在畫面中按一下街道，即可對照推估值與實測交通量。</translation>
    </message>
    <message>
        <source>Walkers</source>
        <translation>行人</translation>
    </message>
    <message>
        <source>An hour</source>
        <translation>每小時</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推估</translation>
    </message>
    <message>
        <source>Counted</source>
        <translation>實測</translation>
    </message>
    <message>
        <source>The estimate is of the peak hour. Counted from %1 to %2.</source>
        <translation>推估值為尖峰小時。實測期間為 %1 到 %2。</translation>
    </message>
    <message>
        <source>The estimate is of the peak hour. Counting…</source>
        <translation>推估值為尖峰小時。計數中…</translation>
    </message>
    <message>
        <source>The estimate is of the peak hour. Let the clock run for a count.</source>
        <translation>推估值為尖峰小時。讓時鐘繼續走即可取得實測值。</translation>
    </message>
</context>
<context>
    <name>workaday::SweepDesign</name>
    <message>
        <source>opening a run of the experiment</source>
        <translation>開啟實驗中的模擬</translation>
    </message>
    <message>
        <source>leaving the experiment&apos;s run</source>
        <translation>離開實驗中的模擬</translation>
    </message>
    <message>
        <source>taking up an experiment</source>
        <translation>採用實驗</translation>
    </message>
</context>
<context>
    <name>workaday::SweepSession</name>
    <message>
        <source>The results cannot be opened.</source>
        <translation>無法開啟結果。</translation>
    </message>
    <message>
        <source>That scenario cannot be opened.</source>
        <translation>無法開啟該情境。</translation>
    </message>
    <message>
        <source>The sweep has stopped.</source>
        <translation>掃描已停止。</translation>
    </message>
    <message>
        <source>The sweep is done.</source>
        <translation>掃描完成。</translation>
    </message>
    <message>
        <source>The sweep is done. Runs that failed: %L1.</source>
        <translation>掃描完成。失敗的模擬：%L1 次。</translation>
    </message>
    <message>
        <source>Running the sweep</source>
        <translation>正在執行掃描</translation>
    </message>
</context>
<context>
    <name>workaday::TableControl</name>
    <message>
        <source>Load a CSV file…</source>
        <translation>載入 CSV 檔…</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新載入</translation>
    </message>
    <message>
        <source>Read its file again</source>
        <translation>重新讀取它的檔案</translation>
    </message>
    <message>
        <source>Load a table</source>
        <translation>載入資料表</translation>
    </message>
    <message>
        <source>CSV files (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>CSV 檔案 (*.csv *.tsv *.txt);;所有檔案 (*)</translation>
    </message>
    <message>
        <source>It has no rows yet.</source>
        <translation>目前還沒有任何列。</translation>
    </message>
    <message>
        <source>The first %L1 of %L2 lines.</source>
        <translation>共 %L2 行，顯示前 %L1 行。</translation>
    </message>
    <message>
        <source>Lines: %L1.</source>
        <translation>共 %L1 行。</translation>
    </message>
    <message>
        <source>Rules read it once they declare its columns: table %1(column: type, …) from csv.</source>
        <translation>規則宣告各欄後即可讀取它：table %1(column: type, …) from csv.</translation>
    </message>
</context>
<context>
    <name>workaday::TableExports</name>
    <message>
        <source>Choose a folder for the run&apos;s CSV files</source>
        <translation>選擇存放模擬 CSV 檔的資料夾</translation>
    </message>
    <message>
        <source>Choose a folder for the files</source>
        <translation>選擇存放檔案的資料夾</translation>
    </message>
    <message>
        <source>Exporting the run</source>
        <translation>正在匯出模擬</translation>
    </message>
    <message>
        <source>Wrote the run from %1 to %2 as six CSV files in %3.</source>
        <translation>已將%1 到%2 的模擬寫成六個 CSV 檔，位於 %3。</translation>
    </message>
    <message>
        <source>Wrote the run from %1 to %2 in %3.</source>
        <translation>已將%1 到%2 的模擬寫入 %3。</translation>
    </message>
    <message>
        <source>The files are written, but could not hold all of the run.</source>
        <translation>檔案已寫入，但無法容納整個模擬。</translation>
    </message>
    <message>
        <source>Export the log</source>
        <translation>匯出日誌</translation>
    </message>
    <message>
        <source>log</source>
        <translation>日誌</translation>
    </message>
    <message>
        <source>Exporting the log</source>
        <translation>正在匯出日誌</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln event(s) to %1.</source>
        <translation>
            <numerusform>已將 %Ln 個事件寫入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the chat</source>
        <translation>匯出聊天</translation>
    </message>
    <message>
        <source>chat</source>
        <translation>聊天</translation>
    </message>
    <message>
        <source>Exporting the chat</source>
        <translation>正在匯出聊天</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln message(s) to %1.</source>
        <translation>
            <numerusform>已將 %Ln 則訊息寫入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the overseer</source>
        <translation>匯出總覽</translation>
    </message>
    <message>
        <source>overseer</source>
        <translation>總覽</translation>
    </message>
    <message>
        <source>Exporting the overseer</source>
        <translation>正在匯出總覽</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of the overseer at %1 to %2.</source>
        <translation>
            <numerusform>已將%1 的總覽共 %Ln 列寫入 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the rows</source>
        <translation>匯出資料列</translation>
    </message>
    <message>
        <source>Exporting the rows</source>
        <translation>正在匯出資料列</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %Ln row(s) of %1 to %2.</source>
        <translation>
            <numerusform>已將%1 的 %Ln 列寫入 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export the vehicles</source>
        <translation>匯出車輛</translation>
    </message>
    <message>
        <source>vehicles</source>
        <translation>車輛</translation>
    </message>
    <message>
        <source>Exporting the vehicles</source>
        <translation>正在匯出車輛</translation>
    </message>
    <message>
        <source>Wrote the vehicles on the road at %1 to %2.</source>
        <translation>已將%1 在路上的車輛寫入 %2。</translation>
    </message>
    <message>
        <source>Export the flow estimate</source>
        <translation>匯出流量推估</translation>
    </message>
    <message>
        <source>flows</source>
        <translation>流量</translation>
    </message>
    <message>
        <source>Exporting the flow estimate</source>
        <translation>正在匯出流量推估</translation>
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
        <translation>「%1」不是比例。請輸入 0 到 100 的百分比；若未知則留空。</translation>
    </message>
    <message>
        <source>%1 needs at least one share.</source>
        <translation>%1 至少需要一個比例。</translation>
    </message>
</context>
<context>
    <name>workaday::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>時間軸</translation>
    </message>
    <message>
        <source>Drag to see the past. The wheel zooms, and the arrow keys move by a minute.
A diamond marks a live change, and a square an edit of the city.</source>
        <translation>拖曳可查看過去。滾輪可縮放，方向鍵每次移動一分鐘。
菱形表示即時變更，方形表示城市的編輯。</translation>
    </message>
    <message>
        <source>branched</source>
        <translation>分支點</translation>
    </message>
    <message>
        <source>◂ folded before %1</source>
        <translation>◂ %1 之前已彙整</translation>
    </message>
</context>
<context>
    <name>workaday::TourBar</name>
    <message>
        <source>&amp;Previous</source>
        <translation>上一步(&amp;P)</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>導覽</translation>
    </message>
    <message>
        <source>End the &amp;tour</source>
        <translation>結束導覽(&amp;T)</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1／%2：%3</translation>
    </message>
    <message>
        <source>&amp;Next</source>
        <translation>下一步(&amp;N)</translation>
    </message>
    <message>
        <source>Fi&amp;nish</source>
        <translation>完成(&amp;N)</translation>
    </message>
</context>
<context>
    <name>workaday::TowerMenu</name>
    <message>
        <source>&amp;Cut-away of the tower</source>
        <translation>大樓剖面圖(&amp;C)</translation>
    </message>
    <message>
        <source>Who is &amp;unhappy</source>
        <translation>誰不快樂(&amp;U)</translation>
    </message>
</context>
<context>
    <name>workaday::TowerToolBox</name>
    <message>
        <source>Edit the to&amp;wer</source>
        <translation>編輯大樓(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;No tool</source>
        <translation>不使用工具(&amp;N)</translation>
    </message>
    <message>
        <source>Add or remo&amp;ve floors</source>
        <translation>新增或移除樓層(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Add units</source>
        <translation>新增單元(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Change a unit</source>
        <translation>變更單元(&amp;C)</translation>
    </message>
    <message>
        <source>Add &amp;stairs</source>
        <translation>新增樓梯(&amp;S)</translation>
    </message>
    <message>
        <source>Add an &amp;escalator up</source>
        <translation>新增上行電扶梯(&amp;E)</translation>
    </message>
    <message>
        <source>Add an escalator &amp;down</source>
        <translation>新增下行電扶梯(&amp;D)</translation>
    </message>
    <message>
        <source>Add a &amp;lift</source>
        <translation>新增電梯(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Remove units or a connector</source>
        <translation>移除單元或升降設施(&amp;R)</translation>
    </message>
    <message>
        <source>The kind of unit</source>
        <translation>單元的類型</translation>
    </message>
    <message>
        <source>%1 It holds for this tower only.</source>
        <translation>%1只適用於這棟大樓。</translation>
    </message>
    <message>
        <source>%1 It holds for all towers of this design.</source>
        <translation>%1適用於所有採用此設計的大樓。</translation>
    </message>
    <message>
        <source>Click where the top floor should be, above or below the roof.</source>
        <translation>在屋頂上方或下方，按一下頂樓應在的位置。</translation>
    </message>
    <message>
        <source>Click a gap to fill it, or drag over free tiles and floors.</source>
        <translation>按一下空隙以填滿，或拖曳過空著的格位與樓層。</translation>
    </message>
    <message>
        <source>Click a unit to make it one of this kind.</source>
        <translation>按一下單元，將它改為此類型。</translation>
    </message>
    <message>
        <source>Drag over the floors that the stairs should join.</source>
        <translation>拖曳過樓梯要連接的樓層。</translation>
    </message>
    <message>
        <source>Drag over the floors that the escalator should go up.</source>
        <translation>拖曳過電扶梯要上行的樓層。</translation>
    </message>
    <message>
        <source>Drag over the floors that the escalator should go down.</source>
        <translation>拖曳過電扶梯要下行的樓層。</translation>
    </message>
    <message>
        <source>Drag over the floors that the lift should serve.</source>
        <translation>拖曳過電梯要服務的樓層。</translation>
    </message>
    <message>
        <source>Click a unit or a connector to remove it, or drag over units.</source>
        <translation>按一下單元或升降設施以移除，或拖曳過多個單元。</translation>
    </message>
</context>
<context>
    <name>workaday::TransportBar</name>
    <message>
        <source>Head</source>
        <translation>決策模式</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>At 1×, one second is ten minutes of the city&apos;s day</source>
        <translation>在 1× 時，一秒等於城市裡的十分鐘</translation>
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
        <translation>群組</translation>
    </message>
    <message>
        <source>This is how the needs head would choose. These people follow the rules instead.</source>
        <translation>這是需求模式會做的選擇。這些人實際上遵循的是規則。</translation>
    </message>
    <message>
        <source>The person</source>
        <translation>此人</translation>
    </message>
    <message>
        <source>Hour</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Other needs</source>
        <translation>其他需求</translation>
    </message>
    <message>
        <source>The strip under a slider has the colour of the winner at each value.</source>
        <translation>滑桿下方的色條，顯示各個值之下勝出者的色彩。</translation>
    </message>
    <message>
        <source>The activity of option %1</source>
        <translation>選項 %1 的活動</translation>
    </message>
    <message>
        <source>Already under way</source>
        <translation>已在進行</translation>
    </message>
    <message>
        <source>Need</source>
        <translation>需求</translation>
    </message>
    <message>
        <source>The level of the needs that it serves. One that both options serve has the higher level.</source>
        <translation>它所滿足之需求的值。兩個選項都能滿足的需求取較高的值。</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>步行</translation>
    </message>
    <message>
        <source>%L1 min</source>
        <translation>%L1 分鐘</translation>
    </message>
    <message>
        <source>(in no group)</source>
        <translation>（不屬於任何群組）</translation>
    </message>
    <message>
        <source>Add an activity to try it here.</source>
        <translation>新增活動後即可在此試算。</translation>
    </message>
    <message>
        <source>Neither would be taken.</source>
        <translation>兩者都不會被選。</translation>
    </message>
    <message>
        <source>%1 wins, as the only one on offer.</source>
        <translation>%1 是唯一可選的，因此勝出。</translation>
    </message>
    <message>
        <source>%1 wins by %2.</source>
        <translation>%1 以 %2 的差距勝出。</translation>
    </message>
    <message>
        <source>Not on offer: no place that is built offers it.</source>
        <translation>不可選：已建造的場所都不提供。</translation>
    </message>
    <message>
        <source>Not on offer: its weight is 0.</source>
        <translation>不可選：權重為 0。</translation>
    </message>
    <message>
        <source>Not on offer: its places are closed at the hour of arrival.</source>
        <translation>不可選：抵達時相關場所都已關閉。</translation>
    </message>
    <message>
        <source>Not on offer: it serves no need that is unsatisfied.</source>
        <translation>不可選：它對應的需求都已滿足。</translation>
    </message>
    <message>
        <source>Not on offer: it serves no need that is past its threshold.</source>
        <translation>不可選：它對應的需求都未超過門檻。</translation>
    </message>
    <message>
        <source>%1 above %2</source>
        <translation>高於 %2 時：%1</translation>
    </message>
    <message>
        <source>%1 below %2</source>
        <translation>低於 %2 時：%1</translation>
    </message>
    <message>
        <source>neither</source>
        <translation>都不選</translation>
    </message>
</context>
<context>
    <name>workaday::VariationRow</name>
    <message>
        <source>Stop varying it</source>
        <translation>停止變動</translation>
    </message>
    <message>
        <source>A, B, C or FROM:TO:COUNT</source>
        <translation>A, B, C 或 FROM:TO:COUNT</translation>
    </message>
    <message>
        <source>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;Each value can be %2.&lt;/p&gt;</source>
        <translation>&lt;p&gt;%1&lt;/p&gt;&lt;p&gt;每個值可以是%2。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>Values of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>Stop varying %1</source>
        <translation>停止變動 %1</translation>
    </message>
    <message>
        <source>⚠ %1</source>
        <translation>⚠ %1</translation>
    </message>
    <message>
        <source>Anywhere from %1 to %2</source>
        <translation>%1 到 %2 之間的任意值</translation>
    </message>
    <message>
        <source>%L1 values from %2 to %3</source>
        <translation>%2 到 %3 的 %L1 個值</translation>
    </message>
</context>
<context>
    <name>workaday::VehicleModel</name>
    <message>
        <source>Driver</source>
        <translation>駕駛人</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>State</source>
        <translation>狀態</translation>
    </message>
    <message>
        <source>km/h</source>
        <translation>km/h</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Heading for</source>
        <translation>目的地</translation>
    </message>
</context>
<context>
    <name>workaday::VehiclesPanel</name>
    <message>
        <source>Vehicles on the road</source>
        <translation>路上的車輛</translation>
    </message>
    <message>
        <source>No vehicle is on the road at this moment.</source>
        <translation>此刻路上沒有車輛。</translation>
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
        <translation>敏感度</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>熱度圖</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>折線圖</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>散布圖</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>圖表</translation>
    </message>
    <message>
        <source>along</source>
        <translation>橫軸</translation>
    </message>
    <message>
        <source>The parameter along the chart</source>
        <translation>圖表橫軸的參數</translation>
    </message>
    <message>
        <source>by</source>
        <translation>分組</translation>
    </message>
    <message>
        <source>The second parameter</source>
        <translation>第二個參數</translation>
    </message>
    <message>
        <source>nothing else</source>
        <translation>無</translation>
    </message>
</context>
<context>
    <name>workaday::ViewPair</name>
    <message>
        <source>The city in the other run</source>
        <translation>另一次模擬中的城市</translation>
    </message>
</context>
<context>
    <name>workaday::Welcome</name>
    <message>
        <source>Welcome to Workaday</source>
        <translation>歡迎使用 Workaday</translation>
    </message>
    <message>
        <source>Cities of people who decide for themselves</source>
        <translation>由自主決策的人組成的城市</translation>
    </message>
    <message>
        <source>Change anything, see the city answer at once, and ask anyone, at any past moment, why they did what they did.</source>
        <translation>變更任何設定，立刻看到城市的回應；還能回到過去任何時刻，問任何人為什麼那樣做。</translation>
    </message>
    <message>
        <source>The tour takes two minutes. The Help menu has it too, and the examples.</source>
        <translation>導覽約需兩分鐘。「說明」選單中也有導覽與範例。</translation>
    </message>
    <message>
        <source>Take the &amp;tour</source>
        <translation>開始導覽(&amp;T)</translation>
    </message>
    <message>
        <source>See the &amp;examples…</source>
        <translation>查看範例(&amp;E)…</translation>
    </message>
    <message>
        <source>Just &amp;watch</source>
        <translation>直接觀看(&amp;W)</translation>
    </message>
</context>
<context>
    <name>workaday::WhyPage</name>
    <message>
        <source>The rules that led there</source>
        <translation>導致此結果的規則</translation>
    </message>
    <message>
        <source>Not on offer</source>
        <translation>不可選</translation>
    </message>
    <message>
        <source>What would have changed it</source>
        <translation>怎樣會改變結果</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1, carrying on: %2</source>
        <translation>%1，維持原計畫：%2</translation>
    </message>
    <message>
        <source>The record holds no decision of theirs before this moment. Play, or go to their next decision.</source>
        <translation>紀錄中沒有此人在此刻之前的決定。請播放，或前往其下一個決定。</translation>
    </message>
</context>
<context>
    <name>workaday::WorkspaceBar</name>
    <message>
        <source>Workspace</source>
        <translation>工作區</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>觀看</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>編輯</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比較</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>實驗</translation>
    </message>
</context>
</TS>
