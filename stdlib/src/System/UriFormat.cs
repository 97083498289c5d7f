namespace System;

public enum UriFormat
{
    UriEscaped = 1,
    Unescaped = 2,
    SafeUnescaped = 3,
}
