// Buffer counts in bytes, and names the argument that is wrong.
int[] words = [1, 2];
Action[] calls =
[
    () => Buffer.BlockCopy(words, 4, words, 0, 4),
    () => Buffer.BlockCopy(words, 0, words, -1, 1),
    () => Buffer.BlockCopy(words, 5, words, 0, 4),
    () => Buffer.BlockCopy(words, 0, new string[1], 0, 1),
    () => Buffer.BlockCopy(null, 0, words, 0, 1),
    () => Buffer.GetByte(words, 8),
    () => Buffer.SetByte(words, 5, 1),
];
foreach (Action call in calls)
{
    try { call(); Console.WriteLine(string.Join(",", words)); }
    catch (ArgumentException e) { Console.WriteLine($"{e.GetType().Name} {e.ParamName}"); }
}
