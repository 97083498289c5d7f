Console.WriteLine(Settings.Limit);

static class Settings
{
    public static readonly int Limit;

    static Settings() => throw new NotSupportedException("no settings");
}
