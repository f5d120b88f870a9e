how-to-play = طريقة اللعب
how-to-play-close = فهمت

team-blue = الفريق الأزرق
team-orange = الفريق البرتقالي
team-yellow = الفريق الأصفر
team-plum = الفريق البنفسجي
team-numbered = الفريق { $number }
same-name-mark = يوجد هنا اسم آخر يبدو مطابقًا

stage-score = لوحة النقاط
stage-stick = عصا التحكم
stage-one-view = لا تتبع الشاشة هنا إلا لاعبًا واحدًا. لمشاركتها، اختر ملعبًا تتسع له.

hold-region = توقف مؤقت
hold-resuming = نعود بعد { $seconds }
hold-waiting = في انتظار { $names }
hold-waiting-anyone = في انتظار لاعب
hold-forfeit = تُحسم المباراة بالغياب بعد { $seconds } ث.

turn-yours = دورك
turn-of = دور { $name }
turn-of-many =
    { $count ->
        [one] في انتظار لاعب واحد
        [two] في انتظار لاعبَين
        [few] في انتظار { $count } لاعبين
        [many] في انتظار { $count } لاعبًا
       *[other] في انتظار { $count } لاعب
    }
turn-warning = الثواني المتبقية: { $seconds }
