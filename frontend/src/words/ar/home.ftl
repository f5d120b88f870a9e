home-welcome = أرسل رابطًا والعب. بلا حساب وبلا تثبيت.
home-signed-in = تم الدخول باسم { $name }.
home-guests-create = العب كضيف أو بحسابك.
home-guests-join = ينضم الضيوف برابط أو رمز. لبدء لعبة:
home-play-bot = العب ضد روبوت
home-make-room = أنشئ غرفة
home-quick = لعب سريع
home-quick-awaited = هناك من ينتظر
home-quick-stranger = مع شخص جديد
home-bot-level = مستوى الروبوت
home-have-code = لديك رمز غرفة؟
home-code = الرمز
home-join = انضم
home-bad-code = أدخل رابط الغرفة أو رمزها المكوّن من ستة أحرف وأرقام.
home-other-device = استخدم جهازًا آخر
home-lab = المختبر: كيف تخفي ألعاب الشبكة التأخير (بالإنجليزية)

home-clubs = أنديتك
home-all-clubs = اعرض الكل ({ $count })

way-back-label = غرفتك
way-back-playing = كنت تلعب { $game }.
way-back-waiting = كنت في غرفة للعبة { $game }.
way-back-go = عد إلى الغرفة { $room }

listing-title = غرف مفتوحة
listing-all = اعرض الكل
listing-gone = لم تعد مفتوحة
listing-people = { $count ->
    [one] شخص واحد
    [two] شخصان
    [few] { $count } أشخاص
    [many] { $count } شخصًا
   *[other] { $count } شخص
}
listing-seats = { $count ->
    [0] ممتلئة
    [one] مقعد شاغر
    [two] مقعدان شاغران
    [few] { $count } مقاعد شاغرة
    [many] { $count } مقعدًا شاغرًا
   *[other] { $count } مقعد شاغر
}
listing-watch = شاهد
listing-watch-room = شاهد { $game } في الغرفة { $room }
listing-join-room = انضم إلى { $game } في الغرفة { $room }

recent-title = مبارياتك الأخيرة
recent-against = { $game } ضد { $rivals }
recent-others = { $count ->
    [one] لاعب آخر
    [two] لاعبَين آخرَين
    [few] { $count } لاعبين آخرين
    [many] { $count } لاعبًا آخر
   *[other] { $count } لاعب آخر
}
recent-other-teams = { $count ->
    [one] فريق آخر
    [two] فريقين آخرين
    [few] { $count } فرق أخرى
    [many] { $count } فريقًا آخر
   *[other] { $count } فريق آخر
}
recent-on-team = ضمن { $team }
recent-own-share = لعبت { $percent }%
recent-rival-resigned = انسحب الخصم
recent-rival-left = غادر الخصم
recent-rival-removed = أُبعد الخصم
recent-rival-absent = غاب الخصم
recent-passed-on = انتقل المقعد
recent-replay = الإعادة
