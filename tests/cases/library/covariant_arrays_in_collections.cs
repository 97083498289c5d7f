// A method that only moves or reads the elements of an array accepts an array of a derived type.
object[] words = new[] { "a", "b", "c", "d" };

new Random(1).Shuffle(words);
Console.WriteLine(string.Join("", words));
Console.WriteLine(string.Join("", new Random(1).GetItems(words, 3)));

object[] copy = new string[4];
new ArraySegment<object>(words, 1, 2).CopyTo(new ArraySegment<object>(copy, 2, 2));
Console.WriteLine(string.Join("|", copy));
new List<object>(words).CopyTo(copy);
new Queue<object>(copy).CopyTo(words, 0);
new HashSet<object>(words).CopyTo(copy);
Console.WriteLine(string.Join("", copy.Order().Reverse().Chunk(3).First()));
Console.WriteLine(new ArraySegment<object>(words).Contains("a"));
