using System.Runtime.CompilerServices;
using System.Threading;
using Minics;
using Minics.Tasks;

namespace System.Globalization;

/// <summary>
/// The current culture is the one in the execution context, or else the default for threads, or else the user's.
/// The natives know the user's, so a program that sets none formats and compares without ever making a CultureInfo.
/// </summary>
public partial class CultureInfo
{
    private static CultureInfo s_invariant;
    private static CultureInfo s_host;
    private static CultureInfo s_default;

    /// <summary>Whether the program has ever set a culture. Until it does, every thread has the user's.</summary>
    internal static bool s_isChosen;

    public static CultureInfo InvariantCulture => s_invariant ?? Once.Set(ref s_invariant, new CultureInfo(false, ""));

    public static CultureInfo InstalledUICulture =>
        s_host ?? Once.Set(
            ref s_host,
            Cultures.HostName() is { Length: > 0 } name ? new CultureInfo(true, name) : new CultureInfo(false, ""));

    public static CultureInfo DefaultThreadCurrentUICulture { get; set; }

    public static CultureInfo CurrentCulture
    {
        get => (s_isChosen ? Flow.Current.Context?.Culture ?? s_default : null) ?? InstalledUICulture;
        set
        {
            ExecutionContext.SetCulture(value ?? throw new ArgumentNullException(nameof(value)));
            s_isChosen = true;
        }
    }

    public static CultureInfo CurrentUICulture
    {
        get => Flow.Current.Context?.UICulture ?? DefaultThreadCurrentUICulture ?? InstalledUICulture;
        set => ExecutionContext.SetUICulture(value ?? throw new ArgumentNullException(nameof(value)));
    }

    public static CultureInfo DefaultThreadCurrentCulture
    {
        get => s_default;
        set
        {
            s_default = value;
            s_isChosen = true;
        }
    }

    /// <summary>The current culture's NumberFormatInfo.Symbols, or null while it is the user's.</summary>
    internal static string CurrentSymbols => s_isChosen ? NumberFormatInfo.CurrentInfo.Symbols : null;

    /// <summary>The provider, if it is of this very class, so that no override of GetFormat need be asked.</summary>
    internal static CultureInfo Underived(IFormatProvider provider) =>
        provider != null && Intrinsics.TypeOf(provider) == Intrinsics.HandleOf<CultureInfo>()
            ? Unsafe.As<CultureInfo>(provider)
            : null;
}
