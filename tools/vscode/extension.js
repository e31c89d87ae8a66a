// Tells VS Code how to start `moonkeep dap`. All else is in package.json.
const vscode = require("vscode");

/** @param {vscode.ExtensionContext} context */
exports.activate = (context) => {
  context.subscriptions.push(
    vscode.debug.registerDebugAdapterDescriptorFactory("moonkeep", {
      createDebugAdapterDescriptor({ workspaceFolder }) {
        const program = vscode.workspace.getConfiguration("moonkeep", workspaceFolder).get("path");
        return new vscode.DebugAdapterExecutable(program, ["dap"], { cwd: workspaceFolder?.uri.fsPath });
      },
    }),
    vscode.debug.registerDebugConfigurationProvider("moonkeep", {
      // With no launch.json, F5 plays the folder that is open.
      resolveDebugConfiguration: (_, given) =>
        given.request ? given : { ...given, type: "moonkeep", request: "launch", name: "Play", game: "${workspaceFolder}" },
    }),
  );
};
