next-label = التالي
next-playing = تلعب ضد { $them }.
next-playing-last = تلعب ضد { $them }. بعدها تستريح.
next-paired = مباراتك التالية ضد { $them }.
next-undrawn = لديك مباراة. تُجرى قرعة الفرق عند بدئها.
next-paired-again = لم يفز أحد، فتلعب ضد { $them } من جديد.
next-paired-away = عُد لتلعب ضد { $them }.
next-sitting-out = أنت في استراحة. { $cost }
next-still-in = ما زلت في البطولة. تلعب حين تُحسم الطاولات التي قبلك.
next-after-tables = مباراتك التالية ضد { $them }، حين تُحسم الطاولات التي قبلك.
next-anyone = تلعب فور أن يفرغ خصم.
next-once-free = مباراتك التالية ضد { $them }، في أقرب وقت ممكن.
next-first-free = مباراتك التالية ضد { $them }، بحسب من يفرغ أولًا.
next-awaiting = في انتظار عودة { $them }.
next-called = خصمك ينتظر. عُد، وإلا خسرت دون لعب.
next-done =
    { $format ->
        [arena] انتهى الوقت. تُلعب الآن المباريات الأخيرة.
        [knockout] خرجت من البطولة، ويمكنك مشاهدة البقية.
       *[round_robin] لم تبقَ لك مباريات، ويمكنك مشاهدة البقية.
    }
next-late = بدأت هذه البطولة من دونك، فأنت تشاهد.
next-late-entered = بدأت هذه البطولة من دونك، فأنت تشاهد. ستشارك في التالية.
next-may-join = أنت تشاهد، ويمكنك الانضمام في أي وقت.
next-arena-full = لا تقبل هذه الحلبة مشاركين آخرين، فأنت تشاهد.
next-someone = شخص ما
next-teams-more = { $teams }، أو { $team }
next-teams-last = { $teams }، أو { $team }
next-starts-in = تبدأ بعد { $time }
next-called-off-in = تُلغى بعد { $time }
next-walkover-in = تُحسم بالغياب بعد { $time }

entry-sit-out = استرح
entry-sit-out-ask = أتريد الاستراحة؟
entry-sit-out-after = استرح بعد هذه
entry-stay-in = واصل اللعب
entry-come-back = عُد
entry-join-in = انضم
entry-enter-next = شارك في التالية

cue-match-on = بدأت مباراتك
cue-play-next = مباراتك هي التالية
cue-won = فزت بالمباراة الأخيرة.
cue-lost = خسرت المباراة الأخيرة.
cue-drew = تعادلت في المباراة الأخيرة.
cue-no-winner = لم يفز أحد بالمباراة الأخيرة.

hall-own-place = وضعك
hall-clock = الوقت المتبقي
hall-time-left = بقي { $time }
hall-time-up = انتهى الوقت
hall-end = أنهِ البطولة
hall-end-ask = إنهاء البطولة للجميع؟
hall-end-text = تُلغى المباريات الجارية، ويصبح الترتيب الحالي نهائيًا.
hall-to-lobby = العودة إلى الردهة
hall-copy-link = انسخ الرابط
hall-link-copied = نُسخ رابط النتائج.
hall-replays = النتائج والإعادات
tables-in-play = الطاولات الجارية
tables-none = لا تُلعب أي مباراة الآن.
tables-fewer = اعرض أقل
tables-all = اعرض كل الطاولات ({ $count })
tables-more-sides = و{ $count } غيرهم
tables-watch = شاهد
tables-watch-names = شاهد { $names }
tables-watch-any = شاهد طاولة
tables-next = الطاولة التالية

record-title =
    { $format ->
        [arena] { $game }: حلبة
        [knockout] { $game }: خروج المغلوب
       *[round_robin] { $game }: دوري
    }
record-facts =
    { $count ->
        [one] { $date } · مشارك واحد
        [two] { $date } · مشاركان
        [few] { $date } · { $count } مشاركين
        [many] { $date } · { $count } مشاركًا
       *[other] { $date } · { $count } مشارك
    }
record-loading = جارٍ تحميل البطولة…
record-trouble-unknown = لا توجد بطولة كهذه
record-advice-unknown = قد يكون الرابط خاطئًا أو ناقصًا، أو لم تعد البطولة محفوظة.
record-trouble-busy = الخادم مشغول
record-advice-busy = لديه طلبات كثيرة الآن. ستعيد هذه الصفحة الطلب تلقائيًا.
record-trouble-unreachable = تعذّر الوصول إلى الخادم
record-advice-unreachable = تحقق من اتصالك. ستعيد هذه الصفحة المحاولة تلقائيًا.
record-stale = قد تكون هذه النتائج قديمة. ستعيد الصفحة المحاولة.
record-running = ما زالت جارية.
record-updates = تظهر النتائج الجديدة هنا تلقائيًا.
record-result = النتيجة النهائية
record-matches = المباريات
record-match-count =
    { $count ->
        [zero] لا مباريات
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }
record-whose = مباريات مَن
record-everyone = الجميع
record-name-you = { $name } (أنت)
record-name-bot = { $name } (روبوت)
record-none-yet = تُدرج المباراة بعد انتهائها.
record-none = لم تُلعب أي مباراة.
record-pages = صفحات المباريات
record-page = { $page } من { $pages }
record-newer = الأحدث
record-older = الأقدم
