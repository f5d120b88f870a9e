standings-title = الترتيب
standings-final = الترتيب النهائي

column-entrant = الاسم
column-long-rank = المركز
column-short-rank = #
column-long-points = النقاط
column-short-points = ن
column-long-played = لعب
column-short-played = ل
column-long-won = فوز
column-short-won = ف
column-long-drawn = تعادل
column-short-drawn = ت
column-long-lost = خسارة
column-short-lost = خ
column-long-walkovers = فوز بالغياب
column-short-walkovers = غ

entrant-is-bot = روبوت
entrant-is-away = غائب
entrant-is-left = غادر
entrant-is-out = خرج

cross-title = جدول المواجهات
cross-key = مفتاح الرموز
cross-player-row = في صف اللاعب:
cross-team-row = في صف الفريق:
cross-says-won = فوز
cross-says-drawn = تعادل
cross-says-lost = خسارة
cross-says-got = فوز بالغياب
cross-says-gave = خسارة بالغياب
cross-says-void = لم تُحتسب لأحد
cross-says-unplayed = لم تُلعب

bracket-title = شجرة البطولة
bracket-final = النهائي
bracket-semi-finals = نصف النهائي
bracket-quarter-finals = ربع النهائي
bracket-nth-round = الجولة { $round }
bracket-fate-won = فوز
bracket-fate-through = تأهل
bracket-fate-out = خروج
bracket-find-mine = إلى طاولتي
bracket-find-final = إلى النهائي
bracket-awaited = لم يُحسم بعد
bracket-undecided = لم يُحسم
bracket-nobody = لا أحد
bracket-unopposed = بلا منافس
bracket-bye = تأهل مباشر

podium-title = منصة التتويج
podium-empty = لم يسجل أحد نقاطًا، فلا فائز.
podium-place =
    { $place ->
        [1] الأول
        [2] الثاني
        [3] الثالث
       *[other] المركز { $place }
    }
podium-shared = مشترك
podium-points =
    { $count ->
        [zero] بلا نقاط
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }
podium-others = و{ $count } غيرهم
