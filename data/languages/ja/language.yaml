locale: ja_JP
letters: "\u3040-\u30ff\u3400-\u9fff"
marks_follow: true
date_orders: [md]
date_format: full
time_format: H:mm
words: {thanks: xqz}
prose: {}
