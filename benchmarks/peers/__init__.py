"""The programs that toychat is measured against."""
