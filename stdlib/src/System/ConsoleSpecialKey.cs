namespace System;

public enum ConsoleSpecialKey
{
    ControlC,
    ControlBreak,
}
