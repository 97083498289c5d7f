// Padding leaves out what an item's ToString appends to the same builder.
using System;
using System.Text;
var log = new StringBuilder();
var item = new Noisy(log);
log.AppendFormat("[{0,6}|{0,-6}]", item);
log.Append($"[{item,6}]");
Console.WriteLine(log);
Console.WriteLine(double.Parse("-", new System.Globalization.NumberFormatInfo { NaNSymbol = "-" }));
class Noisy(StringBuilder log) { public override string ToString() { log.Append("<>"); return "ab"; } }
