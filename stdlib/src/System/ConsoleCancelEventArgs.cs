namespace System;

public sealed class ConsoleCancelEventArgs : EventArgs
{
    internal ConsoleCancelEventArgs(ConsoleSpecialKey key) => SpecialKey = key;

    public bool Cancel { get; set; }

    public ConsoleSpecialKey SpecialKey { get; }
}
