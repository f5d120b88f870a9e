club-loading = جارٍ التحميل…
club-not-stored = لم يحفظ الخادم آخر تغيير بعد.
club-saved = تم الحفظ.

club-about = النادي غرفة تدوم: يحتفظ بهذا الرابط وبأعضائه وترتيبهم، وأنت مالكه.
club-unlisted = لن يظهر بعد ذلك بين الغرف المفتوحة.
club-title-field = الاسم
club-title-example = دوري الجمعة
club-make-submit = أنشئ النادي
club-made = أصبحت هذه الغرفة ناديًا. تجد ترتيبه في أعلى الردهة.
club-rename = غيّر الاسم
club-deletion = الحذف
club-delete = احذف النادي
club-delete-ask = حذف { $title }؟
club-delete-text = يُخرَج الجميع، ويتوقف الرابط، ويزول ترتيب كل المواسم. لا يمكن التراجع عن ذلك.
club-delete-yes = احذف نهائيًا
season-label = الموسم
season-about = يبدأ الموسم الجديد بترتيب جديد.
season-after-event = يمكن أن يبدأ بعد انتهاء هذه البطولة.
season-after-match = يمكن أن يبدأ بعد انتهاء هذه المباراة.
season-new = موسم جديد
season-start-ask = بدء الموسم { $season }؟
season-start-text = يبدأ كل تصنيف من 0، في كل الألعاب. يمكن الاطلاع على الموسم { $season }، لكن لا يمكن استئنافه.
season-start = ابدأ الموسم { $season }
season-begun = بدأ الموسم { $season }.
webhook-label = خطاف الويب
webhook-title = نشر النتائج في دردشة
webhook-on = تُنشر النتائج كرسائل { $format }.
webhook-off = الصق عنوان خطاف ويب، فتُنشر كل نتيجة هناك.
webhook-secret = لا يرى العنوان إلا المالكون.
webhook-url = عنوان خطاف الويب
webhook-format = صيغة خطاف الويب
webhook-save = احفظ
webhook-stop = أوقف النشر
webhook-stopped = لم تعد النتائج تُنشر.

roll-title = الأعضاء
roll-about = كل من دخل هنا عضو. يدير المالكون النادي، ولا يمكن إخراجهم أو حظرهم.
roll-one-owner = يبقى دائمًا مالك واحد على الأقل.
roll-is-owner = مالك
roll-is-barred = محظور
roll-here = هنا
roll-not-here = ليس هنا
roll-action = { $action }: { $name }
roll-promote = عيّن مالكًا
roll-promote-ask = تعيين { $name } مالكًا؟
roll-promote-text = سيملك هذا الشخص كل صلاحياتك، ومنها عزلك وحذف النادي.
roll-demote = اعزل من الملكية
roll-step-down = تنحَّ
roll-step-down-ask = التنحي عن الملكية؟
roll-step-down-text = تبقى عضوًا. لا يعيدك مالكًا إلا مالك آخر.
roll-bar = احظر
roll-bar-ask = حظر { $name }؟
roll-bar-text = لن يتمكن هذا الشخص من الدخول أو رؤية الترتيب حتى يسمح له أحد المالكين.
roll-readmit = ارفع الحظر

past-title = البطولات السابقة
past-none = لا بطولات سابقة
past-about = تُدرج كل بطولة هنا بعد انتهائها.
past-won-by = { $date } · الفوز: { $names }

rated-table = ترتيب النادي
rated-player = اللاعب
rated-rating = التصنيف
rated-form = الأداء
rated-provisional = مؤقت
rated-provisional-tip = مؤقت
rated-key = تدل العلامة { $mark } على تصنيف مؤقت من أقل من 5 مباريات. يبدأ التصنيف من 0، ويتغير أكثر حين تكون النتيجة مفاجئة. الأداء هو آخر 5 نتائج، وأحدثها في الآخر. اختر لاعبًا لترى موسمه.
rated-none = { $game }: لا مباريات مصنّفة في الموسم { $season }
rated-about = تُصنَّف كل مباراة بين أشخاص في هذا النادي، حتى في البطولات. ولا تُصنَّف مباراة فيها روبوت أو أُلغيت.
rated-see = اعرض { $game }
rated-changes = تغيّرات التصنيف
rated-back = رجوع
rated-at = التصنيف { $rating }
rated-at-provisional = التصنيف { $rating }، مؤقت
rated-head-to-head = المواجهات المباشرة
rated-against = ضد
rated-stranger = شخص آخر
rated-curve =
    { $count ->
        [one] من { $start } إلى { $end } في مباراة واحدة.
        [two] من { $start } إلى { $end } في مباراتين. الأعلى { $highest }، والأدنى { $lowest }.
        [few] من { $start } إلى { $end } في { $count } مباريات. الأعلى { $highest }، والأدنى { $lowest }.
        [many] من { $start } إلى { $end } في { $count } مباراة. الأعلى { $highest }، والأدنى { $lowest }.
       *[other] من { $start } إلى { $end } في { $count } مباراة. الأعلى { $highest }، والأدنى { $lowest }.
    }
