// A time-out covers all the matches of one call.
using System.Text.RegularExpressions;
var text = string.Concat(Enumerable.Repeat(new string('a', 24) + "!", 30_000));
var slow = new Regex("(a|aa)+b|!", RegexOptions.None, TimeSpan.FromMilliseconds(100));
try { Console.WriteLine(slow.Replace(text, "").Length); } catch (RegexMatchTimeoutException) { Console.WriteLine("timed out"); }
try { Console.WriteLine(slow.Count(text)); } catch (RegexMatchTimeoutException) { Console.WriteLine("timed out"); }
try { Console.WriteLine(slow.Split(text).Length); } catch (RegexMatchTimeoutException) { Console.WriteLine("timed out"); }
