topic: 規定に関するご質問
article: |-
  {{ text }}
  （出典：ヘルプ記事「{{ title }}」）
refused_no_article: そのご質問にお答えできるヘルプ記事がないため、推測でのご案内は控えさせていただきます。
ask_ticket: 担当者から回答するよう、お問い合わせとして登録いたしましょうか？
ticket: お問い合わせを受付番号{{ case }}で登録いたしました。担当者から回答いたします。
ticket_subject: "{{ airline.name }} お問い合わせの控え（受付番号{{ case }}）"
ticket_copy: |-
  次のご質問を、受付番号{{ case }}で承りました。

  {{ question }}
dropped: かしこまりました。
