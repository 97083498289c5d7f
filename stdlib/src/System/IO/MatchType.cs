namespace System.IO;

public enum MatchType
{
    Simple,
    Win32,
}
