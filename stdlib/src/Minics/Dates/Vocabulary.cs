using System;
using System.Globalization;

namespace Minics.Dates;

/// <summary>
/// The words and signs of a culture's dates, with the invariant culture's, and the order of their parts.
/// </summary>
internal sealed class Vocabulary
{
    private const string JapaneseEras = "明治大正昭和平成令和";
    private const string JapaneseEraInitials = "MTSHR";

    public Vocabulary(DateNames names)
    {
        DateTimeFormatInfo info = names.Info;
        DateOrder = Patterns.Letters(info.ShortDatePattern, "yMd");
        MonthDayOrder = Patterns.Letters(info.MonthDayPattern, "Md");
        YearMonthOrder = Patterns.Letters(info.YearMonthPattern, "yM");
        HasOneSeparator = info.DateSeparator == info.TimeSeparator;

        string language = info.CultureName.Split('-')[0];
        AddTimeWords(info, language);
        if (language == "ky")
            Words.Add("-", WordKind.Filler);
        else
            Separators.Add("-", WordKind.Dash);
        bool ignoresSeparator = false;
        foreach (char format in "DdyMTt")
        {
            foreach (string pattern in info.GetAllDateTimePatterns(format))
                ignoresSeparator |= AddFillers(pattern, names, language) && info.DateSeparator.Trim() == ".";
        }
        if (!ignoresSeparator)
            Separators.Add(info.DateSeparator, WordKind.DateSeparator);
        AddNames(names);
        AddEras(info, language);
        AddNames(DateNames.Invariant);
        AddHalves("AM", "PM");
        Words.Add("GMT", WordKind.Utc);
        Words.Add("Z", WordKind.Utc);
        Separators.Add("T", WordKind.TimeMark);
        Separators.Add("/", WordKind.DateSeparator);
        Separators.Add(":", WordKind.TimeSeparator);
    }

    /// <summary>What stands by itself.</summary>
    public WordSet Words { get; } = new WordSet();

    /// <summary>What follows a number or a month.</summary>
    public WordSet Separators { get; } = new WordSet();

    /// <summary>The letters y, M and d, in the order of the short date.</summary>
    public string DateOrder { get; }

    public string MonthDayOrder { get; }

    public string YearMonthOrder { get; }

    /// <summary>Whether dates and times have the same separator, as in 5.3.2024 14.07.</summary>
    public bool HasOneSeparator { get; }

    private void AddTimeWords(DateTimeFormatInfo info, string language)
    {
        string separator = info.TimeSeparator.Trim();
        if (separator != ",")
            Words.Add(",", WordKind.Filler);
        if (separator != ".")
            Words.Add(".", WordKind.Filler);
        if (separator is not ("시" or "時" or "时"))
            Separators.Add(separator, WordKind.TimeSeparator);
        AddHalves(info.AMDesignator, info.PMDesignator);
        if (language == "sq")
            AddHalves("." + info.AMDesignator, "." + info.PMDesignator);
        AddUnits("年", "月", "日", WordKind.YearUnit);
        AddUnits("년", "월", "일", WordKind.YearUnit);
        AddUnits("時", "分", "秒", WordKind.HourUnit);
        Separators.Add("时", WordKind.HourUnit);
        if (language == "ko")
            AddUnits("시", "분", "초", WordKind.HourUnit);
        if (info.CultureName == "fr-CA")
            AddUnits("h", "min", "s", WordKind.HourUnit);
    }

    private void AddUnits(string largest, string middle, string smallest, WordKind first)
    {
        Separators.Add(largest, first);
        Separators.Add(middle, first + 1);
        Separators.Add(smallest, first + 2);
    }

    private void AddHalves(string morning, string afternoon)
    {
        foreach (WordSet set in (ReadOnlySpan<WordSet>)[Words, Separators])
        {
            set.Add(morning, WordKind.Half, DateFields.Morning);
            set.Add(afternoon, WordKind.Half, DateFields.Afternoon);
        }
    }

    private void AddNames(DateNames names)
    {
        foreach (bool isGenitive in (ReadOnlySpan<bool>)[false, true])
        {
            for (int month = 1; month <= 13; month++)
            {
                Words.Add(names.MonthName(month, isShort: false, isGenitive), WordKind.Month, month);
                Words.Add(names.MonthName(month, isShort: true, isGenitive), WordKind.Month, month);
            }
        }
        for (DayOfWeek day = 0; day <= DayOfWeek.Saturday; day++)
        {
            Words.Add(names.Info.GetDayName(day), WordKind.Weekday, (int)day);
            Words.Add(names.Info.GetAbbreviatedDayName(day), WordKind.Weekday, (int)day);
        }
    }

    private void AddEras(DateTimeFormatInfo info, string language)
    {
        for (int era = 1; era <= info.Calendar.Eras.Length; era++)
        {
            Words.Add(info.GetEraName(era), WordKind.Era, era);
            Words.Add(info.GetAbbreviatedEraName(era), WordKind.Era, era);
        }
        if (info.CultureName == "zh-TW")
            Words.Add("中華民國", WordKind.TaiwanEra, 1);
        if (language != "ja")
            return;
        if (info.Calendar is JapaneseCalendar)
        {
            Words.Add("(", WordKind.Filler);
            Words.Add(")", WordKind.Filler);
        }
        for (DayOfWeek day = 0; day <= DayOfWeek.Saturday; day++)
            Words.Add("(" + info.GetAbbreviatedDayName(day) + ")", WordKind.Weekday, (int)day);
        for (int i = 0; i < JapaneseEraInitials.Length; i++)
        {
            Words.Add(JapaneseEras.Substring(2 * i, 2), WordKind.JapaneseEra, i + 1);
            Words.Add(JapaneseEras.Substring(2 * i, 1), WordKind.JapaneseEra, i + 1);
            Words.Add(JapaneseEraInitials.Substring(i, 1), WordKind.JapaneseEra, i + 1);
        }
    }

    /// <summary>
    /// Adds the words that a pattern quotes, such as the "de" of "5 de mayo". Gives whether a full stop follows the
    /// whole date, as in "5.3.2024.", in which case full stops separate nothing.
    /// </summary>
    private bool AddFillers(string format, DateNames names, string language)
    {
        bool endsInStop = false;
        string parts = "";
        for (var pattern = new Cursor(format); !pattern.IsAtEnd;)
        {
            char letter = format[pattern.At++];
            if (letter is 'y' or 'M' or 'd')
            {
                int count = pattern.SkipRun(letter);
                if (letter == 'M' && count >= 4 && pattern.Skip('\''))
                    AddQuoted(ref pattern, language, suffixed: names);
                if ((letter != 'd' || count <= 2) && !parts.Contains(letter))
                    parts += letter;
            }
            else if (letter == '\'')
                AddQuoted(ref pattern, language, suffixed: null);
            else if (letter == '\\')
                pattern.At++;
            else if (parts.Length == 3 && !char.IsWhiteSpace(letter))
            {
                endsInStop |= letter == '.';
                parts = "";
            }
        }
        if (endsInStop)
            Words.Add(".", WordKind.Filler);
        return endsInStop;
    }

    /// <summary>A word that directly follows a month's name is a suffix of that name.</summary>
    private void AddQuoted(ref Cursor pattern, string language, DateNames suffixed)
    {
        int start = pattern.At;
        while (!pattern.IsAtEnd && !char.IsLetter(pattern.Next) && pattern.Next is not ('\'' or '.'))
            pattern.At++;
        int end = pattern.Rest.IndexOf('\'') is >= 0 and var length ? pattern.At + length : pattern.Text.Length;
        string quoted = pattern.Text[pattern.At..end].ToString().Replace("\\", "");
        suffixed = pattern.At == start ? suffixed : null;
        pattern.At = end + 1;
        foreach (string word in quoted.Split((char[])null, StringSplitOptions.RemoveEmptyEntries))
        {
            if (suffixed != null && word != ".")
            {
                for (int month = 1; month <= 12; month++)
                    Words.Add(suffixed.Info.GetMonthName(month) + word, WordKind.Month, month);
            }
            else if (word.Length > 1 || !"/-年月日년월일시분초時时分秒".Contains(word[0]))
            {
                Words.Add(word, WordKind.Filler);
                if (word.EndsWith('.'))
                    Words.Add(word[..^1], WordKind.Filler);
                if (language == "eu")
                    Words.Add("." + word, WordKind.Filler);
            }
            suffixed = null;
        }
    }
}
