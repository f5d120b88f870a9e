devices-why = كن اللاعب نفسه على هاتفك وحاسوبك، بالمباريات والأندية نفسها.

devices-first = على جهازك الأول
devices-get-code = اطلب هنا رمزًا لتستخدمه على الجهاز الجديد.
devices-run-out = انتهت صلاحية الرمز.
devices-show = اعرض رمزًا
devices-show-new = اعرض رمزًا جديدًا
devices-scan = امسحه بالجهاز الجديد، أو اكتبه في { $address }.
devices-scan-nearby = امسحه بالجهاز الجديد، أو اكتبه في { $address } من شبكتك.
devices-keep-secret = يعمل مرة واحدة، والوقت المتبقي { $time }. احتفظ به لنفسك: من يستخدمه يصبح { $name }.

devices-new = على الجهاز الجديد
devices-code-label = رمز الجهاز الأول
devices-continue = متابعة
devices-bad-code = يتكوّن الرمز من ثمانية أحرف وأرقام. تحقق من الجهاز الآخر.
devices-own-code = هذا رمزك أنت: هذا الجهاز هو ذلك اللاعب بالفعل.
devices-failed = لم ينجح ذلك. حاول مجددًا.
devices-too-many = أجرت شبكتك محاولات كثيرة. انتظر دقيقة ثم حاول مجددًا.

devices-question = هل تلعب باسم { $name } على هذا الجهاز؟
devices-will-join = ستنتقل مباريات هذا الجهاز وأنديته إلى { $name }. لا يمكن التراجع عن ذلك.
devices-finish-first = أنهِ مباراتك أولًا وإلا فقدت مقعدك فيها.
devices-never = لا تقبل أبدًا رمزًا من شخص آخر.
devices-never-why = قد يلعب باسمك ويستولي على أنديتك.
devices-link = اربط هذا الجهاز
devices-linked = يلعب هذا الجهاز الآن باسم { $name }.
