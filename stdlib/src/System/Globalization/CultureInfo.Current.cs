using Minics;

namespace System.Globalization;

/// <summary>
/// The current culture is the one that the program set, or else its default for threads, or else the user's. The
/// natives know the user's, so a program that sets none formats and compares without ever making a CultureInfo.
/// </summary>
public partial class CultureInfo
{
    private static CultureInfo s_invariant;
    private static CultureInfo s_host;
    private static CultureInfo s_current;
    private static CultureInfo s_default;
    private static CultureInfo s_currentUI;

    /// <summary>The current culture, or null while it is the user's.</summary>
    internal static CultureInfo s_chosen;

    public static CultureInfo InvariantCulture => s_invariant ??= new CultureInfo(false, "");

    public static CultureInfo InstalledUICulture =>
        s_host ??= Cultures.HostName() is { Length: > 0 } name
            ? new CultureInfo(true, name)
            : new CultureInfo(false, "");

    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public static CultureInfo CurrentCulture
    {
        get => s_chosen ?? InstalledUICulture;
        set => s_chosen = s_current = value ?? throw new ArgumentNullException(nameof(value));
    }

    public static CultureInfo CurrentUICulture
    {
        get => s_currentUI ?? DefaultThreadCurrentUICulture ?? InstalledUICulture;
        set => s_currentUI = value ?? throw new ArgumentNullException(nameof(value));
    }

    public static CultureInfo DefaultThreadCurrentCulture
    {
        get => s_default;
        set
        {
            s_default = value;
            s_chosen = s_current ?? value;
        }
    }

    /// <summary>The current culture's NumberFormatInfo.Symbols, or null while it is the user's.</summary>
    internal static string CurrentSymbols => s_chosen == null ? null : NumberFormatInfo.CurrentInfo.Symbols;
}
