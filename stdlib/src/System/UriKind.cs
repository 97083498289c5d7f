namespace System;

public enum UriKind
{
    RelativeOrAbsolute,
    Absolute,
    Relative,
}
