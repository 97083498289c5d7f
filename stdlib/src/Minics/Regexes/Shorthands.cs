namespace Minics.Regexes;

/// <summary>The classes that most patterns use. They are shared, with all that is worked out about them.</summary>
internal static class Shorthands
{
    public static CharSet Anything => field ??= new CharSet { IsNegated = true }.Seal();
    public static CharSet NoNewline => field ??= new CharSet { IsNegated = true }.Add('\n', '\n').Seal();
    public static CharSet Word => field ??= new CharSet { Categories = CharSet.WordCategories }.Seal();

    private static CharSet NoWord => field ??= new CharSet { Categories = ~CharSet.WordCategories }.Seal();
    private static CharSet Digit => field ??= new CharSet { Categories = CharSet.DigitCategories }.Seal();
    private static CharSet NoDigit => field ??= new CharSet { Categories = ~CharSet.DigitCategories }.Seal();
    private static CharSet Space => field ??= new CharSet { HasSpaces = true }.Seal();
    private static CharSet NoSpace => field ??= new CharSet { HasNonSpaces = true }.Seal();

    /// <summary>The class that a letter stands for after a backslash, or null.</summary>
    public static CharSet Named(char letter) => letter switch
    {
        'w' => Word,
        'W' => NoWord,
        'd' => Digit,
        'D' => NoDigit,
        's' => Space,
        'S' => NoSpace,
        _ => null,
    };
}
