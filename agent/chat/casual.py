"""The noises that people type around what they mean. These are patterns, to build others from."""

SECOND_THOUGHTS = (
    r"actually|wait|hold on|nvm|nevermind|never mind|jk|oops|whoops|sorry|my bad"
    r"|on second thoughts?"
)
INTERJECTION = rf"{SECOND_THOUGHTS}|u+g+h+|h+m+|u+m+|u+h+|o+h+|meh|eh|lol|omg|btw|tbh|honestly|hey"
SIGN_OFF = r"lol|lmao|haha(?:ha)*|tbh|imo|ty|plz"
