using System;
using System.Globalization;

namespace Minics.TimeZones;

/// <summary>What a time zone is called.</summary>
internal sealed record ZoneNames(string Display, string Standard, string Daylight)
{
    private const string Universal = "Coordinated Universal Time";

    /// <summary>
    /// The names of a zone of the database, in a culture's language. Only UTC's are known in every
    /// language, and every kind of English has the same ones.
    /// </summary>
    public static ZoneNames Of(string ianaId, TimeSpan offset, CultureInfo culture)
    {
        string[] row = Row(ZoneTable.Names, ianaId)
            ?? throw Errors.Unsupported("the names of the time zone '" + ianaId + "'");
        if (row[1] == Universal)
        {
            string name = UniversalIn(culture);
            return new ZoneNames("(UTC) " + name, name, name);
        }
        if (culture.Name != "" && culture.TwoLetterISOLanguageName != "en")
            throw Errors.Unsupported("the names of time zones in the culture '" + culture.Name + "'");
        string sign = offset.Ticks < 0 ? "-" : "+";
        return new ZoneNames("(UTC" + sign + offset.ToString(@"hh\:mm") + ") " + row[1], row[2], row[3]);
    }

    /// <summary>Null if Windows has no name for the zone.</summary>
    public static string WindowsId(string ianaId) =>
        Row(ZoneTable.Names, ianaId) is [.., { Length: > 0 } id] ? id : null;

    /// <summary>Null if the name is not one of Windows's.</summary>
    public static string IanaId(string windowsId) =>
        Row(ZoneTable.WindowsIds, "UTC".Equals(windowsId, StringComparison.OrdinalIgnoreCase) ? "UTC" : windowsId)?[1];

    private static string UniversalIn(CultureInfo culture)
    {
        foreach (string line in ZoneTable.Universal.Split('\n'))
        {
            if (line.Split('|') is [var cultures, var name] && cultures.Contains(" " + culture.Name + " "))
                return name;
        }
        return UniversalIn(culture.Parent);
    }

    private static string[] Row(string table, string key)
    {
        int start = key == null || key.Contains('|')
            ? 0
            : table.IndexOf("\n" + key + "|", StringComparison.Ordinal) + 1;
        return start == 0 ? null : table[start..table.IndexOf('\n', start)].Split('|');
    }
}
