using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Security.Cryptography;
using System.Text;
using System.Text.Json;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// Compiles programs against .NET and the runner, each into a folder that is named by its content.
sealed class Builder
{
    readonly string _output;
    readonly byte[] _runner;

    public Builder(MetadataReference[] references, string runnerFolder, string output)
    {
        _output = output;
        var options = new CSharpCompilationOptions(
            OutputKind.DynamicallyLinkedLibrary, deterministic: true, concurrentBuild: false, warningLevel: 0);
        var empty = CSharpCompilation.Create("Calls", [], references, options);
        string[] sources = [.. Directory.GetFiles(runnerFolder).Order().Select(File.ReadAllText)];
        string path = Path.Combine(output, $"runner-{Digest(string.Concat(sources))}.dll");
        if (!File.Exists(path))
        {
            var runner = empty.WithAssemblyName("Runner").AddSyntaxTrees(sources.Select(Parse));
            byte[] image = Emit(runner, out Diagnostic[] errors) ?? throw new InvalidDataException($"{errors[0]}");
            WriteWhole(path, image);
        }
        _runner = File.ReadAllBytes(path);
        Compilation = empty.AddReferences(MetadataReference.CreateFromImage(_runner));
        RunnerName = Path.GetFileName(path);
    }

    public CSharpCompilation Compilation { get; }

    string RunnerName { get; }

    /// Calls that Roslyn refuses are left out, and listed with its reason.
    public string Build(string name, ProgramWriter program, JsonSerializerOptions json)
    {
        if (program.Calls.Count == 0) return null;
        string identity = RunnerName + program.Source() + JsonSerializer.Serialize(program.Calls);
        string folder = Path.Combine(_output, $"{name.Replace('`', '-')}-{Digest(identity)}");
        string manifest = Path.Combine(folder, "calls.json");
        if (File.Exists(manifest)) return folder;

        var executable = Compilation.WithOptions(Compilation.Options.WithOutputKind(OutputKind.ConsoleApplication));
        var refused = new Dictionary<string, string>();
        byte[] image;
        while ((image = Emit(executable.AddSyntaxTrees(Parse(program.Source())), out Diagnostic[] errors)) == null)
        {
            int before = program.Calls.Count;
            foreach (Diagnostic error in errors)
            {
                foreach (Call call in program.RemoveCallsAt(error.Location))
                    refused[call.Method] = $"{error.Id}: {error.GetMessage()}";
            }
            if (program.Calls.Count == before) throw new InvalidDataException($"{name}: {errors[0]}");
        }
        WriteWhole(Path.Combine(folder, "Calls.cs"), Encoding.UTF8.GetBytes(program.Source()));
        WriteWhole(Path.Combine(folder, "Calls.dll"), image);
        WriteWhole(Path.Combine(folder, "Runner.dll"), _runner);
        var contents = new { program.Calls, program.Samples, refused };
        WriteWhole(manifest, JsonSerializer.SerializeToUtf8Bytes(contents, json));
        return folder;
    }

    static SyntaxTree Parse(string source) => CSharpSyntaxTree.ParseText(source);

    static string Digest(string text) => Convert.ToHexStringLower(SHA256.HashData(Encoding.UTF8.GetBytes(text)))[..16];

    static byte[] Emit(CSharpCompilation compilation, out Diagnostic[] errors)
    {
        using var image = new MemoryStream();
        var result = compilation.Emit(image);
        errors = [.. result.Diagnostics.Where(diagnostic => diagnostic.Severity == DiagnosticSeverity.Error)];
        return result.Success ? image.ToArray() : null;
    }

    // Several sweeps may share the folder at once.
    static void WriteWhole(string path, byte[] bytes)
    {
        Directory.CreateDirectory(Path.GetDirectoryName(path));
        string partial = $"{path}.{Environment.ProcessId}";
        File.WriteAllBytes(partial, bytes);
        File.Move(partial, path, overwrite: true);
    }
}
