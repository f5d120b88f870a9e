bomber-title = القنابل
bomber-blurb = فجّر الصناديق وكن آخر الصامدين. حتى 64 لاعبًا.
bomber-invitation = العب معي لعبة القنابل
bomber-rounds = جولات الفوز
bomber-teams = الفرق
bomber-no-teams = بلا فرق
bomber-arena = الحلبة
bomber-classic = كلاسيكية
bomber-medium = متوسطة
bomber-large = كبيرة
bomber-drop = ضع قنبلة
bomber-how-keys = تحرك بالمفاتيح { $walk }، وضع قنبلة بمفتاح { $drop }. على الهاتف، استخدم لوحة الاتجاهات وزر القنبلة.
bomber-how-bombs = تنفجر القنبلة في الاتجاهات الأربعة وتفجّر غيرها. اختبئ خلف زاوية.
bomber-how-crates = في الصناديق قنابل إضافية ولهب أطول وسرعة أكبر.
bomber-how-win = يفوز بالجولة آخر لاعب أو فريق يبقى حيًا. اللهب يؤذي الزملاء أيضًا.
bomber-how-walls = بعد دقيقتين تُطبق الجدران. وفي النهاية ينجو منها من وقف على مربعه أطول مدة.
bomber-how-arenas = في الحلبة الكلاسيكية 8 مقاعد، وفي المتوسطة 16، وفي الكبيرة 64.

bomber-rounds-won = الجولات المكسوبة
bomber-out = خارج الجولة
bomber-alive = الأحياء
bomber-alive-of = الأحياء: { $count } من { $all }
bomber-between-counts = أحياء، الجولات المكسوبة:
bomber-powers = التعزيزات
bomber-your-powers = تعزيزاتك
bomber-power-bombs = القنابل
bomber-power-flame = اللهب
bomber-power-speed = السرعة
bomber-map = خريطة الحلبة
bomber-following = المتابعة
bomber-previous = اللاعب السابق
bomber-next = اللاعب التالي
bomber-you-are-out = خرجت

bomber-round = الجولة { $round }
bomber-target =
    { $rounds ->
        [one] يفوز أول من يكسب جولة
        [two] يفوز أول من يكسب جولتين
        [few] يفوز أول من يكسب { $rounds } جولات
        [many] يفوز أول من يكسب { $rounds } جولة
       *[other] يفوز أول من يكسب { $rounds } جولة
    }
bomber-keys = للحركة { $walk }، وللقنبلة { $drop }
bomber-walls-in = الجدران بعد { $time }
bomber-walls-now = الجدران تُطبق!
bomber-walls-warning = الجدران تقترب
bomber-no-winner = لم ينجُ أحد
bomber-you-win = فزت بالجولة
bomber-player-wins = الجولة من نصيب { $name }
bomber-your-team-wins = فاز فريقك بالجولة
bomber-team-wins = فاز { $team } بالجولة
