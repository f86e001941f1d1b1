<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Banner</name>
    <message>
        <source>Close this message</source>
        <translation>关闭此消息</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Suggestion</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>Always ignore</source>
        <translation>始终忽略</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>添加到词典</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Chance that the word is wrong: {}</source>
        <translation>此处有误的概率：{}</translation>
    </message>
    <message>
        <source>Detector alone: {}</source>
        <translation>检测器单独判断：{}</translation>
    </message>
    <message>
        <source>Chance that the fix is right: {}</source>
        <translation>修改正确的概率：{}</translation>
    </message>
</context>
<context>
    <name>Clipboard</name>
    <message>
        <source>The copied text is too long: paste it into the editor instead.</source>
        <translation>复制的文本太长，请将其粘贴到编辑器中。</translation>
    </message>
    <message>
        <source>The copied text has unreadable characters, so it was left alone.</source>
        <translation>复制的文本含有无法读取的字符，因此未作改动。</translation>
    </message>
    <message>
        <source>This copy would lose its formatting, so it was left alone.</source>
        <translation>复制的内容会丢失格式，因此未作改动。</translation>
    </message>
    <message>
        <source>Nothing has changed yet: the system wants a click or a key before Esmena may copy.</source>
        <translation>尚未作任何改动：系统要求先点击或按键，Esmena 才能复制。</translation>
    </message>
    <message>
        <source>The system did not let Esmena write to the clipboard.</source>
        <translation>系统不允许 Esmena 写入剪贴板。</translation>
    </message>
    <message>
        <source>A password manager marked this copy, so it was not read.</source>
        <translation>密码管理器标记了此内容，因此未读取。</translation>
    </message>
    <message>
        <source>The clipboard holds an image, which was left alone.</source>
        <translation>剪贴板中是图片，未作改动。</translation>
    </message>
    <message>
        <source>The clipboard holds files, which were left alone.</source>
        <translation>剪贴板中是文件，未作改动。</translation>
    </message>
    <message>
        <source>The clipboard holds no text.</source>
        <translation>剪贴板中没有文本。</translation>
    </message>
</context>
<context>
    <name>ClipboardFixer</name>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>This desktop lets only the active window use the clipboard. Nothing changed.</source>
        <translation>此桌面只允许活动窗口使用剪贴板。未作任何改动。</translation>
    </message>
    <message>
        <source>Correcting the clipboard…</source>
        <translation>正在校对剪贴板…</translation>
    </message>
    <message>
        <source>This language needs a model that is not installed yet.</source>
        <translation>此语言所需的模型尚未安装。</translation>
    </message>
    <message>
        <source>Download {megabytes} MB</source>
        <translation>下载 {megabytes} MB</translation>
    </message>
    <message>
        <source>You copied something else meanwhile, and it was kept.</source>
        <translation>您在此期间复制了其他内容，已予保留。</translation>
    </message>
    <message>
        <source>Clipboard corrected. Changes: {count}</source>
        <translation>剪贴板已校对。修改：{count} 处</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>没有需要修改的地方。</translation>
    </message>
    <message>
        <source>Text in other languages was left as it is.</source>
        <translation>其他语言的文本保持原样。</translation>
    </message>
    <message>
        <source>Restore original</source>
        <translation>恢复原文</translation>
    </message>
    <message>
        <source>There is no correction to undo.</source>
        <translation>没有可撤销的修改。</translation>
    </message>
    <message>
        <source>The original is back on the clipboard.</source>
        <translation>原文已恢复到剪贴板。</translation>
    </message>
    <message>
        <source>Restore anyway</source>
        <translation>仍然恢复</translation>
    </message>
    <message>
        <source>You have copied something else since, and it was kept.</source>
        <translation>您之后复制了其他内容，已予保留。</translation>
    </message>
    <message>
        <source>{file} was damaged, so Esmena starts without it. It is kept as {copy}.</source>
        <translation>{file} 已损坏，Esmena 启动时未使用它。该文件已保留为 {copy}。</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Select the word or phrase to add.</source>
        <translation>请选择要添加的词语或短语。</translation>
    </message>
    <message>
        <source>Added to your dictionary: {}</source>
        <translation>已添加到词典：{}</translation>
    </message>
    <message>
        <source>Paragraph breaks added: {}</source>
        <translation>已添加分段：{} 处</translation>
    </message>
    <message>
        <source>Suggestions accepted: {}</source>
        <translation>已接受建议：{} 条</translation>
    </message>
    <message>
        <source>This document&apos;s paragraphs are locked: edit the text inside them.</source>
        <translation>此文档的段落结构已锁定，请在段落内编辑文字。</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>修改前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>Changes: {}</source>
        <translation>修改：{} 处</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
</context>
<context>
    <name>DictionaryDialog</name>
    <message>
        <source>Personal dictionary</source>
        <translation>个人词典</translation>
    </message>
    <message>
        <source>Word, name or phrase</source>
        <translation>词语、名称或短语</translation>
    </message>
    <message>
        <source>Replace with (optional)</source>
        <translation>替换为（可选）</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Entries</source>
        <translation>词条</translation>
    </message>
    <message>
        <source>Entries are never flagged, and names teach their capitals and accents. Give a replacement to have a wrong form always corrected.</source>
        <translation>词条不会被标记，名称的大小写和重音也会被记住。填写替换内容后，错误写法将始终得到纠正。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Saved as {}</source>
        <translation>已保存为 {}</translation>
    </message>
    <message>
        <source>Entries: {}</source>
        <translation>词条：{}</translation>
    </message>
    <message>
        <source>Forget ignored suggestions ({})</source>
        <translation>清除已忽略的建议（{}）</translation>
    </message>
</context>
<context>
    <name>EditorView</name>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Type or paste text here, or drop a file.</source>
        <translation>在此输入或粘贴文本，也可以拖入文件。</translation>
    </message>
</context>
<context>
    <name>EngineClient</name>
    <message>
        <source>The checker stopped unexpectedly.</source>
        <translation>校对程序意外停止。</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>全部替换</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replaced: {}</source>
        <translation>已替换：{} 处</translation>
    </message>
    <message>
        <source>Found: {}</source>
        <translation>找到：{} 处</translation>
    </message>
</context>
<context>
    <name>GlobalShortcut</name>
    <message>
        <source>This desktop does not let Esmena claim a shortcut.</source>
        <translation>此桌面不允许 Esmena 注册快捷键。</translation>
    </message>
    <message>
        <source>Use a function key, or Ctrl, Alt or Meta with a letter, a digit or the space bar.</source>
        <translation>请使用功能键，或将 Ctrl、Alt、Meta 与字母、数字或空格键组合。</translation>
    </message>
    <message>
        <source>{keys} is not available: another program may be using it.</source>
        <translation>{keys} 不可用：可能已被其他程序占用。</translation>
    </message>
</context>
<context>
    <name>Installer</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>It is downloaded once from Hugging Face ({}). After that Esmena works offline, and your text never leaves this computer.</source>
        <translation>只需从 Hugging Face 下载一次（{}）。此后 Esmena 可离线使用，您的文本绝不会离开这台电脑。</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>下载(&amp;D)</translation>
    </message>
    <message>
        <source>Esmena needs its model for Spanish, Catalan and English</source>
        <translation>Esmena 需要西班牙语、加泰罗尼亚语和英语模型</translation>
    </message>
    <message>
        <source>Esmena needs its model for Chinese</source>
        <translation>Esmena 需要中文模型</translation>
    </message>
    <message>
        <source>Esmena needs the model {}</source>
        <translation>Esmena 需要模型 {}</translation>
    </message>
    <message>
        <source>Preparing the model. You can write meanwhile.</source>
        <translation>正在准备模型，您可以继续写作。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>The model could not be installed: {}</source>
        <translation>无法安装模型：{}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Suggestions</source>
        <translation>建议(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Checking</source>
        <translation>校对(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Personal dictionary…</source>
        <translation>个人词典…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>About Esmena</source>
        <translation>关于 Esmena</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清空列表</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Find…</source>
        <translation>查找…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>查找下一个</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>查找上一个</translation>
    </message>
    <message>
        <source>Break into paragraphs</source>
        <translation>自动分段</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一条</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一条</translation>
    </message>
    <message>
        <source>Choose an alternative</source>
        <translation>选择其他候选</translation>
    </message>
    <message>
        <source>Alternative {}</source>
        <translation>候选 {}</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>Always ignore</source>
        <translation>始终忽略</translation>
    </message>
    <message>
        <source>Add to dictionary</source>
        <translation>添加到词典</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>Accept all of one kind</source>
        <translation>接受某一类的全部建议</translation>
    </message>
    <message>
        <source>Accept all in the selection</source>
        <translation>接受所选范围内的全部建议</translation>
    </message>
    <message>
        <source>Accept all above a probability…</source>
        <translation>接受高于某概率的全部建议…</translation>
    </message>
    <message>
        <source>Accept every identical one</source>
        <translation>接受所有相同的建议</translation>
    </message>
    <message>
        <source>Dismiss every identical one</source>
        <translation>略过所有相同的建议</translation>
    </message>
    <message>
        <source>Bring back dismissed ones</source>
        <translation>恢复已略过的建议</translation>
    </message>
    <message>
        <source>Before and after</source>
        <translation>前后对比</translation>
    </message>
    <message>
        <source>Lowest probability to accept (%):</source>
        <translation>接受的最低概率（%）：</translation>
    </message>
    <message>
        <source>Verbatim: never add, drop or swap a word</source>
        <translation>逐字模式：不增删或替换词语</translation>
    </message>
    <message>
        <source>Chat: leave off the final stop</source>
        <translation>聊天模式：不加末尾句号</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>自动检测语言</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>文本语言</translation>
    </message>
    <message>
        <source>Spanish with voseo</source>
        <translation>使用 vos 的西班牙语</translation>
    </message>
    <message>
        <source>Valencian</source>
        <translation>瓦伦西亚语</translation>
    </message>
    <message>
        <source>British English</source>
        <translation>英式英语</translation>
    </message>
    <message>
        <source>Regional variants</source>
        <translation>地区变体</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Usual size</source>
        <translation>默认大小</translation>
    </message>
    <message>
        <source>Go to the next pane</source>
        <translation>转到下一个窗格</translation>
    </message>
    <message>
        <source>Switch between editor and trainer</source>
        <translation>在编辑器和训练器之间切换</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Interface language</source>
        <translation>界面语言</translation>
    </message>
    <message>
        <source>Stay in the tray when closed</source>
        <translation>关闭后留在托盘</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>More tools</source>
        <translation>更多工具</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Not saved: another program has changed {}.</source>
        <translation>未保存：{} 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Not saved: this file&apos;s encoding, {}, cannot hold all of the text.</source>
        <translation>未保存：此文件的编码 {} 无法表示全部文本。</translation>
    </message>
    <message>
        <source>Save as UTF-8</source>
        <translation>保存为 UTF-8</translation>
    </message>
    <message>
        <source>Not saved: {}. Your text is still here.</source>
        <translation>未保存：{}。您的文本仍在。</translation>
    </message>
    <message>
        <source>Another program has changed {}.</source>
        <translation>{} 已被其他程序修改。</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>保留我的版本</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Checking the rest of the text first…</source>
        <translation>正在先校对其余文本…</translation>
    </message>
</context>
<context>
    <name>Panel</name>
    <message>
        <source>Accept all</source>
        <translation>全部接受</translation>
    </message>
    <message>
        <source>More ways to accept</source>
        <translation>更多接受方式</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Accept these</source>
        <translation>接受这些</translation>
    </message>
    <message>
        <source>Suggestions appear here as you write.</source>
        <translation>写作时，建议会显示在这里。</translation>
    </message>
    <message>
        <source>Some of this text could not be checked.</source>
        <translation>部分文本未能校对。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在校对…</translation>
    </message>
    <message>
        <source>No more of this kind.</source>
        <translation>没有更多此类建议。</translation>
    </message>
    <message>
        <source>No text in a language that Esmena checks.</source>
        <translation>没有 Esmena 可校对的语言的文本。</translation>
    </message>
    <message>
        <source>Nothing to correct.</source>
        <translation>没有需要修改的地方。</translation>
    </message>
    <message>
        <source>Show only this kind</source>
        <translation>只显示此类</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Left: only the surest suggestions. Right: every suspicion.</source>
        <translation>向左：只显示最有把握的建议。向右：显示所有疑点。</translation>
    </message>
    <message>
        <source>The darker a word&apos;s shade, the likelier that it is wrong.</source>
        <translation>底色越深，该词越可能有误。</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>可疑度</translation>
    </message>
    <message>
        <source>Not checked yet</source>
        <translation>尚未校对</translation>
    </message>
    <message>
        <source>Other language</source>
        <translation>其他语言</translation>
    </message>
</context>
<context>
    <name>Popup</name>
    <message>
        <source>Esmena clipboard</source>
        <translation>Esmena 剪贴板</translation>
    </message>
    <message>
        <source>What changed</source>
        <translation>修改内容</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Click here to let Esmena reach the clipboard.</source>
        <translation>点击此处，让 Esmena 访问剪贴板。</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>{file} was damaged, so Esmena started without it. It is kept as {copy}.</source>
        <translation>{file} 已损坏，Esmena 启动时未使用它。该文件已保留为 {copy}。</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Unsaved work is not protected: {}</source>
        <translation>未保存的内容未受保护：{}</translation>
    </message>
</context>
<context>
    <name>ShortcutDialog</name>
    <message>
        <source>Shortcut and server</source>
        <translation>快捷键和服务器</translation>
    </message>
    <message>
        <source>Or bind this command to a key in your desktop&apos;s keyboard settings.</source>
        <translation>也可以在桌面的键盘设置中将此命令绑定到按键。</translation>
    </message>
    <message>
        <source>Correct the clipboard with</source>
        <translation>校对剪贴板的快捷键</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Server port</source>
        <translation>服务器端口</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Install the model…</source>
        <translation>安装模型…</translation>
    </message>
    <message>
        <source>Save as tracked changes</source>
        <translation>保存为修订</translation>
    </message>
    <message>
        <source>Language of the text</source>
        <translation>文本语言</translation>
    </message>
    <message>
        <source>Detect language</source>
        <translation>自动检测语言</translation>
    </message>
    <message>
        <source>Words: {}</source>
        <translation>字数：{}</translation>
    </message>
    <message>
        <source>Words: {} of {}</source>
        <translation>字数：{} / {}</translation>
    </message>
    <message>
        <source>paragraphs locked</source>
        <translation>段落已锁定</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未校对</translation>
    </message>
    <message>
        <source>Checking… {}</source>
        <translation>正在校对… {}</translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>Tabs</name>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>关闭标签页</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Esmena closed with unsaved work: {}</source>
        <translation>Esmena 上次关闭时有未保存的内容：{}</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>丢弃…</translation>
    </message>
    <message>
        <source>Discard the unsaved work for good?</source>
        <translation>要永久丢弃未保存的内容吗？</translation>
    </message>
    <message>
        <source>{} (my version)</source>
        <translation>{}（我的版本）</translation>
    </message>
    <message>
        <source>Save the changes to {}?</source>
        <translation>要保存对 {} 的修改吗？</translation>
    </message>
</context>
<context>
    <name>Tray</name>
    <message>
        <source>Correct the clipboard</source>
        <translation>校对剪贴板</translation>
    </message>
    <message>
        <source>Restore the clipboard&apos;s original</source>
        <translation>恢复剪贴板原文</translation>
    </message>
    <message>
        <source>Serve other applications (LanguageTool)</source>
        <translation>为其他应用提供服务（LanguageTool）</translation>
    </message>
    <message>
        <source>Shortcut and server…</source>
        <translation>快捷键和服务器…</translation>
    </message>
    <message>
        <source>Show Esmena</source>
        <translation>显示 Esmena</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>You can bind a command to a key instead.</source>
        <translation>您可以改为将命令绑定到按键。</translation>
    </message>
    <message>
        <source>Show how</source>
        <translation>查看方法</translation>
    </message>
    <message>
        <source>Other applications can use Esmena at {address}</source>
        <translation>其他应用可通过 {address} 使用 Esmena</translation>
    </message>
    <message>
        <source>The server could not start: {reason}</source>
        <translation>服务器无法启动：{reason}</translation>
    </message>
    <message>
        <source>Change the port</source>
        <translation>更改端口</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Welcome to Esmena. Write, paste or open a text, or see what it does on a sample.</source>
        <translation>欢迎使用 Esmena。请输入、粘贴或打开文本，也可以先看看示例。</translation>
    </message>
    <message>
        <source>Try a sample</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Esmena corrects Spanish, Catalan, English and Chinese. Your text never leaves this computer.</source>
        <translation>Esmena 可校对西班牙语、加泰罗尼亚语、英语和中文。您的文本绝不会离开这台电脑。</translation>
    </message>
    <message>
        <source>The Spanish, Catalan and Chinese interfaces are model-translated.</source>
        <translation>西班牙语、加泰罗尼亚语和中文界面由模型翻译。</translation>
    </message>
    <message>
        <source>About Esmena</source>
        <translation>关于 Esmena</translation>
    </message>
    <message>
        <source>Editor or trainer</source>
        <translation>编辑器或训练器</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>Trainer</source>
        <translation>训练器</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
    <message>
        <source>The interface changes language the next time Esmena starts.</source>
        <translation>界面语言将在下次启动 Esmena 时更改。</translation>
    </message>
    <message>
        <source>The text cannot be checked: {}</source>
        <translation>无法校对文本：{}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Spelling</source>
        <translation>拼写</translation>
    </message>
    <message>
        <source>Accents</source>
        <translation>重音</translation>
    </message>
    <message>
        <source>Capitals</source>
        <translation>大小写</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>标点</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>My dictionary</source>
        <translation>我的词典</translation>
    </message>
    <message>
        <source>Doubtful word</source>
        <translation>可疑字词</translation>
    </message>
    <message>
        <source>Missing capital</source>
        <translation>应大写</translation>
    </message>
    <message>
        <source>Lower case here</source>
        <translation>应小写</translation>
    </message>
    <message>
        <source>Missing accent</source>
        <translation>缺少重音符号</translation>
    </message>
    <message>
        <source>Wrong accent</source>
        <translation>重音符号有误</translation>
    </message>
    <message>
        <source>Missing space</source>
        <translation>缺少空格</translation>
    </message>
    <message>
        <source>Extra space</source>
        <translation>多余的空格</translation>
    </message>
    <message>
        <source>Number in digits</source>
        <translation>改用阿拉伯数字</translation>
    </message>
    <message>
        <source>From your dictionary</source>
        <translation>来自您的词典</translation>
    </message>
    <message>
        <source>Misspelling</source>
        <translation>拼写错误或错别字</translation>
    </message>
    <message>
        <source>Extra word</source>
        <translation>多余的词</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>疑问句</translation>
    </message>
    <message>
        <source>Exclamation</source>
        <translation>感叹句</translation>
    </message>
    <message>
        <source>Wrong mark</source>
        <translation>标点有误</translation>
    </message>
    <message>
        <source>Extra mark</source>
        <translation>多余的标点</translation>
    </message>
    <message>
        <source>Missing apostrophe</source>
        <translation>缺少撇号</translation>
    </message>
    <message>
        <source>End of sentence</source>
        <translation>句子结束</translation>
    </message>
    <message>
        <source>Missing comma</source>
        <translation>缺少逗号</translation>
    </message>
    <message>
        <source>Missing mark</source>
        <translation>缺少标点</translation>
    </message>
</context>
</TS>
