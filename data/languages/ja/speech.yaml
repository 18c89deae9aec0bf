voice: ja-JP
person: オペレーターにつないでください
currencies: {USD: ドル, EUR: ユーロ, GBP: ポンド}
replies:
  confirm: 手続きを進めてよろしいですか。はい、か、いいえ、でお答えいただくか、1か2を押してください。
  escalated: 担当者におつなぎします。
  added_to_case: ただいまおつなぎしています。
  case_number: 受付番号は {{ case }} です。
  ask_seat: 窓側と通路側のどちらがよろしいですか。{{ some | listed }}も空いております。
rewrite:
  - ['(?m)^(\d)\. ', '\1番、']
  - ['[(（]\+1[)）]', '、翌日']
  - ['(\d{1,2}):00', '\1時']
  - ['(\d{1,2}):(\d\d)', '\1時\2分']
