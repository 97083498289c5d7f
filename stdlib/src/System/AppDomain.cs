namespace System;

public sealed class AppDomain : MarshalByRefObject
{
    private static AppDomain s_current;

    private AppDomain() => Minics.Lifecycle.AtExit += () => ProcessExit?.Invoke(this, EventArgs.Empty);

    public event EventHandler ProcessExit;

    public static AppDomain CurrentDomain => s_current ?? (s_current = new AppDomain());

    public string BaseDirectory => AppContext.BaseDirectory;

    public string FriendlyName => IO.Path.GetFileNameWithoutExtension(Minics.Execution.Argument(0));

    public override string ToString() => "Name:" + FriendlyName + "\nThere are no context policies.";
}
