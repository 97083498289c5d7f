namespace System;

public static class AppContext
{
    public static string BaseDirectory =>
        IO.Path.GetDirectoryName(IO.Path.GetFullPath(Minics.Execution.Argument(0))).TrimEnd('/') + "/";
}
