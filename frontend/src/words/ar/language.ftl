language-name = العربية
language-direction = rtl
head-description = ألعاب سريعة مع الأصدقاء. بلا حساب وبلا تثبيت.
head-invitation = انضم إلى لعبتي: { $game }
head-no-script = تحتاج هذه الصفحة إلى جافاسكربت.

switch-language = اللغة
