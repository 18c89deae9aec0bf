topic: アカウントやご請求
