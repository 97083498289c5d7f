using System.Collections.Generic;
using Minics;

namespace System.Globalization;

public partial class CultureInfo
{
    private const string OnlyInvariant =
        "Only the invariant culture is supported in globalization-invariant mode. "
        + "See https://aka.ms/GlobalizationInvariantMode for more information.";

    /// <summary>The read-only cultures that have been asked for, by each spelling of their names.</summary>
    /// <summary>Guards both tables.</summary>
    private static object s_gate;

    private static Dictionary<string, CultureInfo> s_shared;
    private static Dictionary<int, string> s_namesByIdentifier;

    private static string NotSupported =>
        Cultures.IsInvariantMode() ? OnlyInvariant : CultureNotFoundException.NotSupported;

    public static CultureInfo CreateSpecificCulture(string name)
    {
        int dash = name.IndexOf('-');
        string key = Resolve(name) ?? (dash < 0 ? null : Resolve(name[..dash])) ?? throw NotFound(name);
        return new CultureInfo(Cultures.Flag(key, "neutral") ? Cultures.Fact(key, "specific") : key);
    }

    public static CultureInfo GetCultureInfo(string name)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        lock (Once.Gate(ref s_gate))
        {
            s_shared ??= [];
            if (s_shared.TryGetValue(name, out CultureInfo culture))
                return culture;
            string key = Resolve(name.ToLowerInvariant()) ?? throw NotFound(name.ToLowerInvariant());
            if (!s_shared.TryGetValue(key, out culture))
                s_shared[key] = culture = new CultureInfo(false, key);
            return s_shared[name] = culture;
        }
    }

    public static CultureInfo GetCultureInfo(int culture)
    {
        ArgumentOutOfRangeException.ThrowIfNegativeOrZero(culture, nameof(culture));
        return GetCultureInfo(NameOf(culture));
    }

    public static CultureInfo GetCultureInfo(string name, bool predefinedOnly)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        if (predefinedOnly && Cultures.Find(name.Replace('_', '-'), "predefined") != "1")
        {
            string message = "Culture name '" + name + "' is not a predefined culture.";
            throw new CultureNotFoundException(nameof(name), name, message);
        }
        return GetCultureInfo(name);
    }

    public static CultureInfo GetCultureInfo(string name, string altName)
    {
        ArgumentNullException.ThrowIfNull(name, nameof(name));
        ArgumentNullException.ThrowIfNull(altName, nameof(altName));
        name = name.ToLowerInvariant();
        altName = altName.ToLowerInvariant();
        if (Resolve(name) is string key && Resolve(altName) is string textKey)
            return new CultureInfo(false, key) { _textKey = textKey };
        string message = "Culture name " + name + " or " + altName + " is not supported.";
        throw new CultureNotFoundException("name/altName", message);
    }

    public static CultureInfo GetCultureInfoByIetfLanguageTag(string name)
    {
        const int TraditionalSpanish = 0x040A;
        CultureInfo culture = name is "zh-CHS" or "zh-CHT" ? null : GetCultureInfo(name);
        if (culture != null && culture.LCID is <= ushort.MaxValue and not TraditionalSpanish)
            return culture;
        throw new CultureNotFoundException(
            nameof(name), "Culture IETF Name " + name + " is not a recognized IETF name.");
    }

    public static CultureInfo[] GetCultures(CultureTypes types)
    {
        if (types <= 0 || (int)types >= 2 * (int)CultureTypes.FrameworkCultures)
        {
            throw new ArgumentOutOfRangeException(
                nameof(types), "Valid values are between NeutralCultures and FrameworkCultures, inclusive.");
        }
        if (Cultures.IsInvariantMode())
            return [new CultureInfo("")];
        var cultures = new List<CultureInfo>();
        foreach (string name in Cultures.Items(Cultures.NamesWith("listed", "1")))
        {
            bool isNeutral = name == "" || Cultures.Flag(name, "neutral");
            if ((types & (isNeutral ? CultureTypes.NeutralCultures : CultureTypes.SpecificCultures)) != 0)
                cultures.Add(name == "" ? InvariantCulture : GetCultureInfo(name));
        }
        return cultures.ToArray();
    }

    public void ClearCachedData()
    {
        lock (Once.Gate(ref s_gate))
            s_shared = null;
    }

    /// <summary>The normalised name, or null if there is no such culture.</summary>
    private static string Resolve(string name)
    {
        string key = name == "" ? name : Cultures.Normalize(name);
        if (string.IsNullOrEmpty(key) || !Cultures.AllowsOnlyPredefined())
            return key;
        return !Cultures.IsInvariantMode() && Cultures.Flag(key, "predefined") ? key : null;
    }

    private static Exception NotFound(string name) => new CultureNotFoundException(nameof(name), name, NotSupported);

    private static string NameOf(int culture)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(culture, nameof(culture));
        lock (Once.Gate(ref s_gate))
        {
            s_namesByIdentifier ??= [];
            if (s_namesByIdentifier.TryGetValue(culture, out string name))
                return name;
            string names = culture == NoIdentifier ? null : Cultures.NamesWith("lcid", Integers.Text(culture, true));
            if (names == null || names != "" && Cultures.IsInvariantMode())
                throw new CultureNotFoundException(nameof(culture), culture, NotSupported);
            return s_namesByIdentifier[culture] = Cultures.Items(names)[0];
        }
    }
}
