football-title = كرة القدم
football-blurb = كرة قدم على الورق. ارتدّ من خط إلى خط حتى المرمى.
football-invitation = العب معي كرة القدم
football-how-step = حرّك الكرة إلى نقطة معلَّمة. لا يُرسم خط مرتين.
football-how-bounce = إن وقفت على خط أو على الحافة ارتدّت الكرة: تحرك مجددًا.
football-how-win = ابلغ المرمى العلوي لتفوز. الهدف العكسي أو الطريق المسدود خسارة.
football-how-keys = المفاتيح: { $keys }، أو لوحة الأرقام. أو صوّب بالأسهم واضغط Enter.
football-how-own-keys = المفاتيح: { $keys }. أو صوّب بالأسهم واضغط Enter.

football-way-up = إلى الأعلى
football-way-down = إلى الأسفل
football-way-left = إلى اليسار
football-way-right = إلى اليمين
football-way-up-left = إلى أعلى اليسار
football-way-up-right = إلى أعلى اليمين
football-way-down-left = إلى أسفل اليسار
football-way-down-right = إلى أسفل اليمين
football-go = تحرك { $way }
football-step = خطوة { $way }
football-steps = الخطوات
football-or-arrows = أو الأسهم + Enter

football-score-here = سجّل هنا
football-your-goal = مرماك
football-again = تحرك مجددًا
football-bounce = ارتداد
football-timed-out = نقلة الساعة
football-end-goal = هدف!
football-end-own_goal = هدف عكسي!
football-end-stuck = طريق مسدود!

football-pitch = الملعب.
football-ball-at-centre = الكرة في المنتصف.
football-ball = تبعد الكرة عن المنتصف { $offsets }.
football-offset =
    { $way ->
        [up] { $count } إلى الأعلى
        [down] { $count } إلى الأسفل
        [left] { $count } إلى اليسار
       *[right] { $count } إلى اليمين
    }
football-you-stepped = تحركت { $steps }.
football-stepped = نقلة { $name }: { $steps }.
football-then = { $before }، ثم { $next }
football-your-clock = ساعتك
football-clock = ساعة { $name }
