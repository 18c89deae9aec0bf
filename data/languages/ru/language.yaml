locale: ru_RU
letters: "а-яё"
date_orders: [dm]
date_format: full
time_format: H:mm
words: {thanks: xqz}
prose: {}
