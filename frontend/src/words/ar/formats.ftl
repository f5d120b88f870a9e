format-name-single = طاولة واحدة
format-name-arena = حلبة
format-name-round_robin = دوري
format-name-knockout = خروج المغلوب
format-choice = النظام
format-gist-arena = من يفرغ يلعب من جديد، حتى ينتهي الوقت.
format-gist-round_robin = يواجه كل لاعب الجميع مرة واحدة.
format-gist-knockout = يتأهل النصف الأفضل من كل طاولة، حتى النهائي.
format-teams-arena = من يفرغ يلعب من جديد، حتى ينتهي الوقت. تتغير الفرق في كل مباراة.
format-teams-round_robin = تبقى الفرق كما هي، ويواجه كل فريق البقية مرة واحدة.
format-teams-knockout = تبقى الفرق كما هي، ويتأهل النصف الأفضل من كل طاولة.
format-needs-two = يتطلب الدوري مباريات بين طرفين.
format-settings = إعدادات النظام
format-set-minutes = الدقائق
format-set-table_size = حجم الطاولة
format-set-break_seconds = الاستراحة
format-seconds = { $seconds } ث
format-last-results =
    { $format ->
        [arena] نتائج آخر حلبة
        [knockout] نتائج آخر بطولة خروج المغلوب
       *[round_robin] نتائج آخر دوري
    }

estimate-minutes =
    { $count ->
        [one] نحو دقيقة
        [two] نحو دقيقتين
        [few] نحو { $count } دقائق
        [many] نحو { $count } دقيقة
       *[other] نحو { $count } دقيقة
    }
estimate-hours =
    { $count ->
        [one] نحو ساعة
        [two] نحو ساعتين
        [few] نحو { $count } ساعات
        [many] نحو { $count } ساعة
       *[other] نحو { $count } ساعة
    }
estimate-entrants =
    { $count ->
        [one] بمشارك واحد
        [two] بمشاركَين
        [few] مع { $count } مشاركين
        [many] مع { $count } مشاركًا
       *[other] مع { $count } مشارك
    }
estimate-teams =
    { $count ->
        [one] بفريق واحد
        [two] بفريقين
        [few] مع { $count } فرق
        [many] مع { $count } فريقًا
       *[other] مع { $count } فريق
    }
estimate-arena =
    { $count ->
        [one] { $length } { $who }، ونحو مباراة واحدة لكل طرف.
        [two] { $length } { $who }، ونحو مباراتين لكل طرف.
        [few] { $length } { $who }، ونحو { $count } مباريات لكل طرف.
        [many] { $length } { $who }، ونحو { $count } مباراة لكل طرف.
       *[other] { $length } { $who }، ونحو { $count } مباراة لكل طرف.
    }
estimate-round-robin =
    { $count ->
        [one] { $length } { $who }: مباراة واحدة لكل طرف.
        [two] { $length } { $who }: مباراتان لكل طرف.
        [few] { $length } { $who }: { $count } مباريات لكل طرف.
        [many] { $length } { $who }: { $count } مباراة لكل طرف.
       *[other] { $length } { $who }: { $count } مباراة لكل طرف.
    }
estimate-knockout =
    { $count ->
        [one] { $length } { $who }: جولة واحدة.
        [two] { $length } { $who }: جولتان.
        [few] { $length } { $who }: { $count } جولات.
        [many] { $length } { $who }: { $count } جولة.
       *[other] { $length } { $who }: { $count } جولة.
    }

cost-your-team = يأخذ روبوت مكانك، ويواصل الفريق ما دام فيه شخص يستطيع اللعب.
cost-their-team = يأخذ روبوت مكان هذا الشخص، ويواصل الفريق ما دام فيه شخص يستطيع اللعب.
cost-sit-out =
    { $format ->
        [arena] تحتفظ بنقاطك، ولا تُسند إليك مباراة حتى تعود.
        [knockout] حين يأتي موعد مباراتك، أمامك { $seconds } ث للعودة، وإلا خرجت من البطولة.
       *[round_robin] حين لا يبقى لخصمٍ سواك، أمامك { $seconds } ث للعودة، وإلا فاز بالغياب.
    }
cost-leave =
    { $format ->
        [arena] تبقى نقاطك، ولا تُسند إليك مباراة أخرى.
        [knockout] لن ينتظرك أحد، فتخرج من البطولة.
       *[round_robin] تبقى نتائجك. لن ينتظرك أحد، فيفوز بالغياب من لم تواجههم بعد.
    }
cost-remove =
    { $format ->
        [arena] تبقى نقاط هذا الشخص.
        [knockout] يخرج هذا الشخص من البطولة.
       *[round_robin] تبقى نتائج هذا الشخص، ويفوز بالغياب من لم يواجهوه بعد.
    }
cost-remove-rival =
    { $format ->
        [knockout] يخرج هذا الشخص من البطولة، وأنت أيضًا إن كنت ستواجهه.
       *[round_robin] تبقى نتائج هذا الشخص، ويفوز بالغياب من لم يواجهوه بعد، إلا أنت.
    }
cost-abandon =
    { $format ->
        [arena] لا تُحتسب لأحد.
        [knockout] لا يفوز بها أحد، وتُعاد. بعد المباراة الرابعة على الطاولة، يحسم ترتيب القرعة.
       *[round_robin] لا تُحتسب لأحد، ولا تُعاد.
    }
cost-resign =
    { $format ->
        [knockout] تخسر هذه المباراة، وتخرج من البطولة.
       *[other] تخسر هذه المباراة، وتبقى في البطولة.
    }
