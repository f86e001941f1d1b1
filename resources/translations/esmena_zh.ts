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
    <name>Command</name>
    <message>
        <source>The process stopped unexpectedly.</source>
        <translation>进程意外停止。</translation>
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
    <name>CorrectionsDialog</name>
    <message>
        <source>Kept corrections</source>
        <translation>已保存的修改</translation>
    </message>
    <message>
        <source>Keep the corrections that I accept, with their paragraphs, on this computer</source>
        <translation>在这台电脑上保存我接受的修改及其所在段落</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>日期</translation>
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
        <source>Erase selected</source>
        <translation>删除所选</translation>
    </message>
    <message>
        <source>Erase all</source>
        <translation>全部删除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Erase every kept correction?</source>
        <translation>要删除所有已保存的修改吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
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
        <source>{} is no longer on disk. Save to keep it.</source>
        <translation>磁盘上已没有 {}。请保存以保留其内容。</translation>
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
    <name>Plot</name>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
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
    <name>ProgressPage</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Loss (lower is better)</source>
        <translation>损失（越低越好）</translation>
    </message>
    <message>
        <source>Held-out score (higher is better)</source>
        <translation>留出文本得分（越高越好）</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>课程学习</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Cancel and erase…</source>
        <translation>取消并删除…</translation>
    </message>
    <message>
        <source>Keep for later</source>
        <translation>留待以后</translation>
    </message>
    <message>
        <source>Training {}</source>
        <translation>正在训练 {}</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在启动…</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Compiling the new model…</source>
        <translation>正在编译新模型…</translation>
    </message>
    <message>
        <source>Comparing before and after…</source>
        <translation>正在比较训练前后的效果…</translation>
    </message>
    <message>
        <source>Downloading the backbone…</source>
        <translation>正在下载基础模型…</translation>
    </message>
    <message>
        <source>About {minutes} min of training left · {speed} tokens a second on {device}</source>
        <translation>训练还需约 {minutes} 分钟 · 在 {device} 上每秒 {speed} 个词元</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Stopped. It can go on from where it was last saved.</source>
        <translation>已停止。可以从上次保存的位置继续。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>This recipe holds out no text.</source>
        <translation>此训练方案没有留出文本。</translation>
    </message>
    <message>
        <source>Every example is used from the start.</source>
        <translation>所有样例从一开始就参与训练。</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Tasks in use</source>
        <translation>已启用的任务</translation>
    </message>
    <message>
        <source>Competence %</source>
        <translation>能力 %</translation>
    </message>
    <message>
        <source>Data admitted %</source>
        <translation>已纳入的数据 %</translation>
    </message>
</context>
<context>
    <name>RecipeForm</name>
    <message>
        <source>Data folder</source>
        <translation>数据文件夹</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>训练方案</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>保存副本…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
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
    <name>ResultPage</name>
    <message>
        <source>Examples from your held-out text</source>
        <translation>留出文本中的示例</translation>
    </message>
    <message>
        <source>Go back to the previous model</source>
        <translation>换回之前的模型</translation>
    </message>
    <message>
        <source>Errors removed</source>
        <translation>已消除的错误</translation>
    </message>
    <message>
        <source>False alarms in 1,000 words</source>
        <translation>每千词误报数</translation>
    </message>
    <message>
        <source>Before → after</source>
        <translation>训练前 → 训练后</translation>
    </message>
    <message>
        <source>Train another</source>
        <translation>再训练一个</translation>
    </message>
    <message>
        <source>Recommended: it is better on your text and no worse elsewhere.</source>
        <translation>推荐使用：在您的文本上更好，在其他文本上也不差。</translation>
    </message>
    <message>
        <source>Not recommended: it is no better on your text. More text or more time may help.</source>
        <translation>不推荐：在您的文本上没有改善。增加文本或训练时间可能有帮助。</translation>
    </message>
    <message>
        <source>Not recommended: it is better on your text, but worse on general text.</source>
        <translation>不推荐：在您的文本上更好，但在一般文本上更差。</translation>
    </message>
    <message>
        <source>Not recommended: it is better on your text, but changes more text that was right.</source>
        <translation>不推荐：在您的文本上更好，但会改动更多原本正确的文字。</translation>
    </message>
    <message>
        <source>Score it with “esmena evaluate” before you rely on it.</source>
        <translation>正式使用前，请先用“esmena evaluate”评估。</translation>
    </message>
    <message>
        <source>{} is trained</source>
        <translation>{} 已训练完成</translation>
    </message>
    <message>
        <source>Your held-out text ({} words)</source>
        <translation>您的留出文本（{} 词）</translation>
    </message>
    <message>
        <source>General text ({} words)</source>
        <translation>一般文本（{} 词）</translation>
    </message>
    <message>
        <source>Typed</source>
        <translation>输入</translation>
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
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Use it anyway</source>
        <translation>仍然使用</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>The editor is using it.</source>
        <translation>编辑器正在使用此模型。</translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>Practice examples</source>
        <translation>练习样例</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>Spelling</source>
        <translation>拼写</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Tasks, easiest first</source>
        <translation>按任务，由易到难</translation>
    </message>
    <message>
        <source>Self-supervised</source>
        <translation>自监督</translation>
    </message>
    <message>
        <source>Norm-based</source>
        <translation>基于范数</translation>
    </message>
    <message>
        <source>Uncertainty-aware</source>
        <translation>基于不确定性</translation>
    </message>
    <message>
        <source>The fastest</source>
        <translation>最快的设备</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>训练内容</translation>
    </message>
    <message>
        <source>Curriculum</source>
        <translation>课程学习</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>What it will learn from</source>
        <translation>学习材料</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Marks and capitals</source>
        <translation>标点和大小写</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>The bundled model</source>
        <translation>内置模型</translation>
    </message>
    <message>
        <source>The backbone</source>
        <translation>基础模型</translation>
    </message>
    <message>
        <source>my-field</source>
        <translation>my-field</translation>
    </message>
    <message>
        <source>The recipe&apos;s</source>
        <translation>按训练方案</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Teach Esmena your field</source>
        <translation>让 Esmena 学习您的专业领域</translation>
    </message>
    <message>
        <source>Run a recipe</source>
        <translation>运行训练方案</translation>
    </message>
    <message>
        <source>Run a paper&apos;s recipe…</source>
        <translation>运行论文的训练方案…</translation>
    </message>
    <message>
        <source>Teach my field…</source>
        <translation>学习我的专业领域…</translation>
    </message>
    <message>
        <source>{language}. Words: {words}, of which {held_out} are held out to judge the result. New words: {new}. Left out: repeated paragraphs, {repeated}; likely typos, {typos}.</source>
        <translation>{language}。词数：{words}，其中 {held_out} 留作评估。新词：{new}。已排除：重复段落 {repeated}，疑似错字 {typos}。</translation>
    </message>
    <message>
        <source>Training needs PyTorch. Run this in a terminal, then open Esmena again:</source>
        <translation>训练需要 PyTorch。请在终端中运行以下命令，然后重新打开 Esmena：</translation>
    </message>
    <message>
        <source>Name the model with letters, digits and hyphens, without spaces.</source>
        <translation>模型名称请使用字母、数字和连字符，不要含空格。</translation>
    </message>
    <message>
        <source>There is already a model or a run named {}.</source>
        <translation>已存在名为 {} 的模型或训练任务。</translation>
    </message>
    <message>
        <source>The curriculum of tasks is not for Chinese. Choose another.</source>
        <translation>按任务排序的课程不适用于中文，请另选一种。</translation>
    </message>
    <message>
        <source>Too little text. Usable words: {}. It takes at least {}, in several paragraphs.</source>
        <translation>文本太少。可用词数：{}。至少需要 {}，且分为多个段落。</translation>
    </message>
    <message>
        <source>PyTorch finds no such device on this computer.</source>
        <translation>PyTorch 在这台电脑上找不到该设备。</translation>
    </message>
    <message>
        <source>None of the files has well-written text, or wrong and right pairs, to learn from.</source>
        <translation>这些文件中没有可供学习的规范文本或正误对照。</translation>
    </message>
    <message>
        <source>This PyTorch cannot use your {}, so training will be slow. To mend that, run:</source>
        <translation>当前的 PyTorch 无法使用您的 {}，训练会很慢。如需解决，请运行：</translation>
    </message>
    <message>
        <source>About {minutes} min on {device}. You can go on writing meanwhile.</source>
        <translation>在 {device} 上约需 {minutes} 分钟。您可以继续写作。</translation>
    </message>
    <message>
        <source>Reading the files…</source>
        <translation>正在读取文件…</translation>
    </message>
    <message>
        <source>If the recipe&apos;s backbone is not on this computer, it is downloaded from Hugging Face.</source>
        <translation>如果这台电脑上没有训练方案所需的基础模型，将从 Hugging Face 下载。</translation>
    </message>
    <message>
        <source>Training needs a download of {} MB from Hugging Face, once.</source>
        <translation>训练需要从 Hugging Face 下载 {} MB，只需一次。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>This model needs a download of {} MB from Hugging Face, once.</source>
        <translation>此模型需要从 Hugging Face 下载 {} MB，只需一次。</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>In use: {}</source>
        <translation>使用中：{}</translation>
    </message>
    <message>
        <source>Bundled</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>自建</translation>
    </message>
    <message>
        <source>Remove {} and erase its training data? Your own documents are not touched.</source>
        <translation>要删除 {} 及其训练数据吗？您自己的文档不受影响。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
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
    <name>Sources</name>
    <message>
        <source>Files to learn from</source>
        <translation>用于学习的文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Drop well-written documents or a folder here: text, Markdown, Word, OpenDocument, HTML, subtitles or PDF. Tables of wrong and right text (CSV, TSV) work too. Nothing leaves this computer.</source>
        <translation>将书写规范的文档或文件夹拖到这里：文本、Markdown、Word、OpenDocument、HTML、字幕或 PDF。也可以使用正误对照表（CSV、TSV）。任何内容都不会离开这台电脑。</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Learn from the corrections I accepted</source>
        <translation>从我接受的修改中学习</translation>
    </message>
    <message>
        <source>Kept corrections…</source>
        <translation>已保存的修改…</translation>
    </message>
    <message>
        <source>Accepted corrections</source>
        <translation>已接受的修改</translation>
    </message>
    <message>
        <source>Pairs: {}</source>
        <translation>正误对照：{}</translation>
    </message>
    <message>
        <source>Words: {}</source>
        <translation>字数：{}</translation>
    </message>
    <message>
        <source>not a format that Esmena reads</source>
        <translation>Esmena 无法读取此格式</translation>
    </message>
    <message>
        <source>it has no text (a scan?)</source>
        <translation>没有文本（是扫描件吗？）</translation>
    </message>
    <message>
        <source>it has no whole sentences</source>
        <translation>没有完整的句子</translation>
    </message>
    <message>
        <source>it has no wrong and right pairs</source>
        <translation>没有正误对照</translation>
    </message>
    <message>
        <source>it is not punctuated</source>
        <translation>没有标点</translation>
    </message>
    <message>
        <source>it is in another language</source>
        <translation>属于其他语言</translation>
    </message>
    <message>
        <source>it repeats other files</source>
        <translation>与其他文件重复</translation>
    </message>
    <message>
        <source>there is already enough text</source>
        <translation>文本已经足够</translation>
    </message>
    <message>
        <source>Skipped: {}</source>
        <translation>已跳过：{}</translation>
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
    <name>TrainingTab</name>
    <message>
        <source>Training is going on. If you close now it is paused, and you can resume it later.</source>
        <translation>训练正在进行。现在关闭会暂停训练，之后可以继续。</translation>
    </message>
    <message>
        <source>Pause and close</source>
        <translation>暂停并关闭</translation>
    </message>
    <message>
        <source>Keep training</source>
        <translation>继续训练</translation>
    </message>
    <message>
        <source>Stop training {} and erase what it has learned?</source>
        <translation>要停止训练 {} 并删除已学到的内容吗？</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>保留</translation>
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
<context>
    <name>WordsDialog</name>
    <message>
        <source>Learned words</source>
        <translation>学到的词语</translation>
    </message>
    <message>
        <source>The model learned these words from your documents. Untick those that must not leave this computer, such as clients&apos; names. Its weights may still hold faint traces of your text.</source>
        <translation>模型从您的文档中学到了这些词语。请取消勾选不能离开这台电脑的词语，例如客户姓名。模型权重中仍可能留有您文本的细微痕迹。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Untick all</source>
        <translation>全不选</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
</TS>
