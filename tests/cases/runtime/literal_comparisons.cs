// The JIT compares a string with a short literal a word at a time, and drops overflow checks that cannot fail.
static string Which(string s) => string.Concat(
    s == "" ? "0" : "", s == "a" ? "1" : "", "ab" == s ? "2" : "", s == "abc" ? "3" : "", s == "abcd" ? "4" : "",
    s == "abcde" ? "5" : "", s == "abcdefgh" ? "8" : "", s != "abcdefghijklmnop" ? "" : "16", s == "abcdefghijklmnopq" ? "17" : "",
    s == "\uFFFF\u8000" ? "high" : "");

Console.WriteLine($"[{Which(null)}] {Which(new string(['\uFFFF', '\u8000']))}");
for (int length = 0; length <= 17; length++)
{
    char[] letters = "abcdefghijklmnopq"[..length].ToCharArray();
    Console.Write($"[{Which(new string(letters))}]");
    for (int i = 0; i < length; i++)
    {
        letters[i] += (char)256;
        Console.Write(Which(new string(letters)));
        letters[i] -= (char)256;
    }
}
Console.WriteLine();

long total = 0;
try
{
    for (int i = 0; i < 400_000; i++)
        total += checked((i & 1023) * 2_000_000 + (i & 7) - (i >> 3)) + checked(i * 6000);
}
catch (OverflowException)
{
    Console.WriteLine(total);
}
